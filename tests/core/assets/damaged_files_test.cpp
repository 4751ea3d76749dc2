// Each format cut short, and with a header that claims a huge size, under a cap on memory and processor time.
#include "core/assets/asset_kind.h"
#include "core/assets/image_file.h"
#include "tests/core/support/assets.h"
#include "tests/core/support/files.h"
#include "tests/core/support/input_errors.h"

#include <QFileInfo>
#include <QTemporaryDir>
#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace sward;
using namespace sward::test;

class DamagedFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString refusal(const QString &name, const QByteArray &bytes)
    {
        const QString path = m_folder.filePath(name);
        writeFile(path, bytes);
        const AssetKind kind = assetKindOf(path).value();
        return refusalOf([&] {
            std::ignore = kind == AssetKind::Palette ? readAsset({.kind = ValueKind::Palette}, path)
                          : kind == AssetKind::Mesh  ? readAs(ImageUse::Plant, path)
                          : kind == AssetKind::Lut   ? readAs(ImageUse::Lut, path)
                                                     : readAs(ImageUse::Height, path);
        });
    }

private slots:
    void initTestCase()
    {
#ifdef Q_OS_UNIX
        const rlimit memory{400 << 20, 400 << 20};
        const rlimit seconds{60, 60};
        QCOMPARE(setrlimit(RLIMIT_DATA, &memory), 0);
        QCOMPARE(setrlimit(RLIMIT_CPU, &seconds), 0);
#endif
    }

    void eachIsRefusedByName_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("huge");
        /// In the huge one, `claim` stands where `size` did.
        const auto row = [](const QString &name, const QByteArray &size, const QByteArray &claim,
                            QByteArray bytes = {}) {
            if (bytes.isEmpty())
                bytes = readFile(fixturePath(name));
            QVERIFY2(bytes.contains(size), qPrintable(name));
            QTest::newRow(qPrintable(QFileInfo(name).fileName()))
                << bytes << QByteArray(bytes).replace(bytes.indexOf(size), size.size(), claim);
        };
        const auto hex = QByteArray::fromHex;
        QImage picture(33, 33, QImage::Format_RGB32);
        for (int i = 0; i < 33 * 33; ++i)
            picture.setPixel(i % 33, i / 33, qRgb(i, 7 * i, 13 * i));
        row("color.tif", hex("00010300010000002100"), hex("0001030001000000ffff"),
            encodeImage(picture, "a.tif"));
        row("color.webp", hex("9d012a21002100"), hex("9d012aff3fff3f"), encodeImage(picture, "a.webp"));
        row("fuzz/tiff/survey.tif", hex("01000003000000010020"), hex("01000004000000017fff"));
        row("files/stem.psd", hex("0000001000000010"), hex("0000700000007000"));
        row("fuzz/picture/stem-dxt5.dds", hex("1000000010000000"), hex("0020000000200000"));
        row("fuzz/picture/stem-plain.dds", hex("1000000010000000"), hex("ffffff7fffffff7f"));
        row("files/hill.hdr", "-Y 32 +X 32", "-Y 30000 +X 30000");
        row("files/hill-dwaa.exr", hex("1f0000001f000000"), hex("ffff0000ffff0000"));
        row("files/hill-layers.exr", hex("1f0000001f000000"), hex("ffffff1fffffff1f"));
        row("fuzz/palette/moss.aco", hex("00010002"), hex("0001ffff"));
        row("fuzz/palette/moss-riff.pal", hex("00030200"), hex("0003ffff"));
        row("fuzz/palette/moss.kpl", "<ColorSet name", "<!DOCTYPE a []");
        row("fuzz/lut/swap.cube", "SIZE 2", "SIZE 2000");
        row("fuzz/gltf/leaf-meshopt.glb", R"("mode":"ATTRIBUTES","count":5)",
            R"("count":2000000000,"mode":"a")");
        row("files/leaf-draco.gltf", R"("count": 5)", R"("count": 2000000000)");
    }

    void eachIsRefusedByName()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, huge);
        const QString name = QTest::currentDataTag();
        QCOMPARE(refusal(name, bytes), "");
        // What ends some files is a second copy or an index, so not every cut loses anything.
        for (qsizetype length = bytes.size() - 1; length > 0; length -= 1 + bytes.size() / 60) {
            const QString message = refusal(name, bytes.left(length));
            QVERIFY2(message.contains(name) || (message.isEmpty() && length > bytes.size() / 3),
                     qPrintable(QString("%1 bytes: %2").arg(length).arg(message)));
        }
        const QString message = refusal(name, huge);
        VERIFY_CONTAINS(message, name);
        QVERIFY2(!message.contains("memory") && !message.contains("alloc"), qPrintable(message));
    }

    void formatsWithNoHeaderAreRefusedWhenCut()
    {
        VERIFY_CONTAINS(refusal("cut.act", readFile(fixturePath("fuzz/palette/moss.act")).left(700)),
                        "cut short");
        VERIFY_CONTAINS(refusal("cut.r32", readFile(fixturePath("fuzz/raw/floats.raw")).chopped(3)),
                        "cut short");
    }
};

QTEST_GUILESS_MAIN(DamagedFilesTest)
#include "damaged_files_test.moc"
