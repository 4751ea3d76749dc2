#include "core/assets/krita_palette.h"

#include "core/assets/color.h"
#include "core/files/file_io.h"

#include <QBuffer>
#include <QXmlStreamReader>
#include <memory>
#include <unzip.h>

namespace sward {
namespace {

/// By itself, minizip opens a file with `fopen`, which on Windows reaches few names.
unzFile openZip(QBuffer &bytes)
{
    zlib_filefunc64_def calls{};
    calls.zopen64_file = [](voidpf buffer, const void *, int) { return buffer; };
    calls.zread_file = [](voidpf buffer, voidpf, void *data, uLong size) {
        return uLong(static_cast<QBuffer *>(buffer)->read(static_cast<char *>(data), qint64(size)));
    };
    calls.ztell64_file = [](voidpf buffer, voidpf) {
        return ZPOS64_T(static_cast<QBuffer *>(buffer)->pos());
    };
    calls.zseek64_file = [](voidpf buffer, voidpf, ZPOS64_T offset, int origin) {
        QBuffer &from = *static_cast<QBuffer *>(buffer);
        const ZPOS64_T place = offset + std::array{qint64(0), from.pos(), from.size()}[origin];
        return place <= ZPOS64_T(from.size()) && from.seek(qint64(place)) ? 0L : -1L;
    };
    calls.zclose_file = calls.zerror_file = [](voidpf, voidpf) { return 0; };
    calls.opaque = &bytes;
    return bytes.open(QIODevice::ReadOnly) ? unzOpen2_64("", &calls) : nullptr;
}

QByteArray colorSetOf(const QString &path)
{
    constexpr int most = 8 * megabyte;
    QBuffer bytes;
    bytes.setData(readBytes(path, most));
    const std::unique_ptr<void, decltype(&unzClose)> zip(openZip(bytes), unzClose);
    QByteArray xml(most, Qt::Uninitialized);
    const bool isFound = zip && unzLocateFile(zip.get(), "colorset.xml", 2) == UNZ_OK &&
                         unzOpenCurrentFile(zip.get()) == UNZ_OK;
    const int length = isFound ? unzReadCurrentFile(zip.get(), xml.data(), most) : -1;
    if (length < 0)
        throw FileError(path, Files::tr("This is not a Krita palette, or it is cut short."));
    return xml.left(length);
}

/// Invalid for an element that is no color.
QColor kritaColor(QStringView model, const QXmlStreamAttributes &attributes)
{
    const auto number = [&](const char *name) {
        const float value =
            attributes.value(QLatin1StringView(name)).toString().replace(u',', u'.').toFloat();
        return std::isfinite(value) ? value : 0;
    };
    const auto share = [&](const char *name) { return std::clamp(number(name), 0.0F, 1.0F); };
    // The names of Krita's linear profiles say that their gamma is 1.0.
    const auto rgb = [&](float r, float g, float b) {
        return attributes.value("space").contains(u"g10") ? fromLinear({r, g, b})
                                                          : QColor(QColor::fromRgbF(r, g, b).rgb());
    };
    if (model == u"RGB" || model == u"sRGB")
        return rgb(share("r"), share("g"), share("b"));
    if (model == u"Gray")
        return rgb(share("g"), share("g"), share("g"));
    if (model == u"CMYK")
        return QColor::fromCmykF(share("c"), share("m"), share("y"), share("k")).rgb();
    return model == u"Lab" ? fromLab(number("L"), number("a"), number("b")) : QColor();
}

} // namespace

QList<QColor> readKritaPalette(const QString &path)
{
    struct Swatch {
        std::array<int, 3> place; ///< Its group, row and column.
        QColor color;
    };
    QList<Swatch> swatches;
    int group = 0;
    QXmlStreamReader xml(colorSetOf(path));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::DTD)
            xml.raiseError("DOCTYPE"); // Krita writes none, and its entities could grow without end.
        if (!xml.isStartElement())
            continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        if (xml.name() == u"Group")
            ++group;
        else if (xml.name() == u"ColorSetEntry")
            swatches.append(Swatch{{group, 0, 0}});
        else if (!swatches.isEmpty() && xml.name() == u"Position")
            swatches.last().place = {group, attributes.value("row").toInt(),
                                     attributes.value("column").toInt()};
        else if (!swatches.isEmpty() && !swatches.last().color.isValid())
            swatches.last().color = kritaColor(xml.name(), attributes);
    }
    if (xml.hasError())
        throw FileError(path, Files::tr("The palette is damaged in line %1 of its colorset.xml (%2).")
                                  .arg(xml.lineNumber())
                                  .arg(xml.errorString()));
    std::ranges::stable_sort(swatches, {}, &Swatch::place);
    QList<QColor> colors;
    for (const Swatch &swatch : std::as_const(swatches)) {
        colors.append(swatch.color);
        if (!swatch.color.isValid())
            throw FileError(path, Files::tr("Swatch %1 is damaged.").arg(colors.size()));
    }
    return colors;
}

} // namespace sward
