// Draws each SVG icon as PNGs for screens of 100% to 400%, so that Sward itself needs no SVG module, and one
// icon for Windows: draw_icons FOLDER PROGRAM.svg ICON.svg...
#include <QCoreApplication>
#include <QDir>
#include <QPainter>
#include <QSvgRenderer>

namespace {

QImage drawn(QSvgRenderer &drawing, QSize size)
{
    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    drawing.render(&painter);
    return picture;
}

} // namespace

int main(int argc, char **argv)
{
    const QStringList words = QCoreApplication(argc, argv).arguments();
    const QDir folder(words.value(1));
    QSvgRenderer program(words.value(2));
    bool isDone = folder.mkpath(".") && drawn(program, {256, 256}).save(folder.filePath("sward.ico"));
    for (const QString &path : words.mid(2)) {
        QSvgRenderer drawing(path);
        for (int scale = 1; scale <= 4; ++scale) {
            const QString name =
                QFileInfo(path).baseName() + (scale > 1 ? QString("@%1x").arg(scale) : QString());
            isDone &= drawn(drawing, drawing.defaultSize() * scale).save(folder.filePath(name + ".png"));
        }
    }
    return isDone ? 0 : 1;
}
