#include "core/files/file_names.h"

#include "core/files/file_io.h"

#include <QDir>
#include <QRegularExpression>

namespace sward {

QString faultOnWindows(const QString &path)
{
    static const QRegularExpression drive(R"(^(//\?/)?([A-Za-z]:)?)"); // After the prefix of a long path.
    static const QRegularExpression forbidden(R"([<>:"|?*\x00-\x1f])");
    static const QRegularExpression device(R"(^(CON|PRN|AUX|NUL|COM[1-9]|LPT[1-9]) *(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    for (const QString &name : QString(path).remove(drive).split(u'/', Qt::SkipEmptyParts)) {
        if (const auto match = forbidden.match(name); match.hasMatch())
            return Files::tr("On Windows, a name cannot hold the character %1. Choose another name.")
                .arg(match.captured());
        if (const auto match = device.match(name); match.hasMatch())
            return Files::tr("Windows keeps the name \"%1\" for a device. Choose another name.")
                .arg(match.captured(1));
        if (name != u"." && name != u".." && (name.endsWith(u'.') || name.endsWith(u' ')))
            return Files::tr("On Windows, a name cannot end in a dot or a space. Choose another name.");
    }
    return {};
}

void requireUsableName(const QString &path)
{
    if (QSysInfo::kernelType() != u"winnt")
        return;
    // Asking Windows for the absolute path would already turn a device's name into the device.
    if (const QString fault = faultOnWindows(QDir::fromNativeSeparators(path)); !fault.isEmpty())
        throw FileError(path, fault);
}

bool areOnePath(const QString &a, const QString &b)
{
    static const bool ignoresCase = QStringList{"winnt", "darwin"}.contains(QSysInfo::kernelType());
    return a.compare(b, ignoresCase ? Qt::CaseInsensitive : Qt::CaseSensitive) == 0;
}

QString withCaseOnDisk(const QString &absolutePath)
{
    const QFileInfo file(absolutePath);
    if (file.exists() || file.path() == absolutePath)
        return absolutePath;
    const QDir folder(withCaseOnDisk(file.path()));
    QStringList alike = folder.entryList(QDir::AllEntries | QDir::Hidden, QDir::NoSort);
    alike.removeIf(
        [&](const QString &name) { return name.compare(file.fileName(), Qt::CaseInsensitive) != 0; });
    return alike.size() == 1 ? folder.filePath(alike.first()) : absolutePath;
}

} // namespace sward
