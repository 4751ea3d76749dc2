#include "app/theme/theme.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QPainter>
#include <QPalette>

namespace sward {
namespace {

constexpr int largestIconScale = 4; // As packaging/draw_icons.cpp draws them.

QPalette darkPalette()
{
    QPalette palette(theme::raised, theme::panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, theme::text);
        palette.setColor(QPalette::Disabled, role, theme::disabledText);
    }
    palette.setColor(QPalette::Base, theme::base);
    palette.setColor(QPalette::AlternateBase, theme::panel);
    palette.setColor(QPalette::ToolTipBase, theme::raised);
    palette.setColor(QPalette::PlaceholderText, theme::dimText);
    palette.setColor(QPalette::Highlight, theme::selection);
    palette.setColor(QPalette::Link, theme::accent);
    palette.setColor(QPalette::LinkVisited, theme::accent);
    return palette;
}

/// The style sheet names the theme's colors as $name.
QString styleSheet()
{
    QFile file(":/app/theme/theme.qss");
    QString sheet = QString::fromUtf8(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    const std::pair<const char *, QColor> colors[] = {
        {"$well", theme::well},           {"$base", theme::base},
        {"$panel", theme::panel},         {"$raised", theme::raised},
        {"$hover", theme::hover},         {"$border", theme::border},
        {"$text", theme::text},           {"$dimText", theme::dimText},
        {"$accent", theme::accent},       {"$brightAccent", theme::accent.lighter(110)},
        {"$selection", theme::selection}, {"$disabledText", theme::disabledText},
        {"$warning", theme::warning},     {"$error", theme::error}};
    for (const auto &[name, color] : colors)
        sheet.replace(QLatin1String(name), color.name());
    return sheet;
}

QFont preferredFont(QStringList families, QFontDatabase::SystemFont fallback, int pixelSize)
{
    QFont font;
    // Named, or a system with Chinese fonts might draw Japanese in their forms.
    font.setFamilies(families << "BIZ UDPGothic" << QFontDatabase::systemFont(fallback).family());
    font.setPixelSize(pixelSize);
    return font;
}

QPixmap iconPicture(const QString &name, int scale)
{
    QPixmap picture(scale > 1 ? QString(":/icons/%1@%2x.png").arg(name).arg(scale)
                              : ":/icons/" + name + ".png");
    picture.setDevicePixelRatio(1);
    return picture;
}

QPixmap tinted(QPixmap pixmap, const QColor &color)
{
    QPainter painter(&pixmap);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(pixmap.rect(), color);
    return pixmap;
}

} // namespace

void loadBundledFonts()
{
    for (const QFileInfo &file :
         QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(file.filePath());
}

void applyTheme(QApplication &application)
{
    loadBundledFonts();
    QApplication::setStyle("Fusion");
    QApplication::setPalette(darkPalette());
    QApplication::setFont(theme::interfaceFont());
    application.setStyleSheet(styleSheet());
    // Windows has fonts of its own for these, which a new style brings back.
    for (const char *widget :
         {"QMenuBar", "QMenu", "QMessageBox", "QTipLabel", "QStatusBar", "QAbstractItemView"})
        QApplication::setFont(theme::interfaceFont(), widget);
}

namespace theme {

QFont interfaceFont()
{
    return preferredFont({"Inter"}, QFontDatabase::GeneralFont, 12);
}

QFont smallFont()
{
    return preferredFont({"Inter"}, QFontDatabase::GeneralFont, 11);
}

QFont headingFont()
{
    QFont font = interfaceFont();
    font.setWeight(QFont::DemiBold);
    return font;
}

QFont codeFont()
{
    // Windows names Courier New as its own, though it has the better Consolas.
    QFont font = preferredFont({"JetBrains Mono", "Consolas"}, QFontDatabase::FixedFont, 12);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(9.5); // Scintilla reads only point sizes.
    return font;
}

QIcon drawing(const QString &name)
{
    QIcon result;
    for (int scale = 1; scale <= largestIconScale; ++scale)
        result.addPixmap(iconPicture(name, scale));
    return result;
}

QIcon icon(const QString &name)
{
    const QPixmap largest = iconPicture(name, largestIconScale);
    QIcon result;
    for (const int side : {16, 20, 24, 32, 40}) {
        const QPixmap shape = largest.scaledToWidth(side, Qt::SmoothTransformation);
        result.addPixmap(tinted(shape, text));
        result.addPixmap(tinted(shape, accent), QIcon::Normal, QIcon::On);
        result.addPixmap(tinted(shape, disabledText), QIcon::Disabled);
    }
    return result;
}

QString plainToolTip(const QString &plainText)
{
    if (plainText.isEmpty())
        return {};
    return "<qt>" + plainText.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace theme
} // namespace sward
