// Meshes as modelers and asset packs write them, read as blades and as plants.
#include "core/assets/blade_corners.h"
#include "core/assets/plant_model.h"
#include "core/assets/scene_file.h"
#include "core/look/snapshot.h"
#include "core/targets/gltf/gltf_model.h"
#include "tests/core/support/assets.h"
#include "tests/core/support/files.h"
#include "tests/core/support/input_errors.h"
#include "tests/core/support/looks.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <glm/glm.hpp>

using namespace sward;
using namespace sward::test;

namespace {

// One leaning triangle, 2 tall, in a node that moves it aside.
QByteArray gltf()
{
    const std::array<float, 9> corners{-0.1f, 0, 0, 0.1f, 0, 0, 0, 2, 1};
    return R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0, "translation": [5, 1, 0]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,)" +
           QByteArray(reinterpret_cast<const char *>(corners.data()), sizeof corners).toBase64() + "\"}]}";
}

// A flat square as a fan, twice: once stretched and textured, and once as it is, with a nameless material.
QByteArray paintedGltf()
{
    QByteArray bytes;
    const auto add = [&](const auto &numbers) {
        bytes.append(reinterpret_cast<const char *>(numbers.data()), sizeof numbers);
    };
    add(std::array<float, 12>{0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1});
    add(std::array<float, 12>{0.6F, 0.8F, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0});
    add(std::array<quint16, 8>{0, 0, 65535, 0, 65535, 65535, 0, 65535});
    add(std::array<quint8, 16>{255, 0, 51, 0, 0, 255, 0, 0, 0, 0, 255, 0, 9, 9, 9, 0});
    return R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"mesh": 0, "name": "Lawn", "scale": [0.75, 1, 1]}, {"mesh": 1}],
        "meshes": [{"primitives": [{"mode": 6, "material": 0, "attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2, "COLOR_0": 3}}]},
                   {"primitives": [{"mode": 6, "material": 1, "attributes": {"POSITION": 0}}]}],
        "materials": [{"name": "Moss", "pbrMetallicRoughness": {"baseColorFactor": [0.5, 1, 0.25, 1], "baseColorTexture": {"index": 0}}}, {}],
        "textures": [{"source": 0}], "images": [{"uri": "lawn.png"}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 96, "componentType": 5123, "normalized": true, "count": 4, "type": "VEC2"},
                      {"bufferView": 1, "componentType": 5121, "normalized": true, "count": 4, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 112}, {"buffer": 0, "byteOffset": 112, "byteLength": 16, "byteStride": 4}],
        "buffers": [{"byteLength": 128, "uri": "data:application/octet-stream;base64,)" +
           bytes.toBase64() + "\"}]}";
}

/// An OBJ object: an arching blade of so many rows of quads, with its foot at `x`. Its indices count from the
/// end.
QByteArray objBlade(const QByteArray &name, int rows, double x = 0, bool isZUp = false)
{
    QByteArray text = "o " + name + '\n';
    for (int row = 0; row <= rows; ++row) {
        const double up = double(row) / rows;
        for (const double side : {-0.05, 0.05})
            text += QString::asprintf("v %f %f %f\n", x + side, isZUp ? -0.3 * up * up : up,
                                      isZUp ? up : 0.3 * up * up)
                        .toLatin1();
        text += row > 0 ? "f -4 -3 -1 -2\n" : "";
    }
    return text;
}

glm::vec4 texelOf(const QImage &image, int x, int y = 0)
{
    return reinterpret_cast<const glm::vec4 *>(image.constScanLine(y))[x];
}

} // namespace

class PlantFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString file(const QString &name, const QByteArray &bytes)
    {
        writeFile(m_folder.filePath(name), bytes);
        return m_folder.filePath(name);
    }

private slots:
    void aBladeStandsOnTheOriginOneTall()
    {
        const SnapshotPtr snapshot =
            SnapshotBuilder().build({.values = {{"blade_mesh", file("blade.gltf", gltf())}}});
        QVERIFY(snapshot->meshes["blade_mesh"]->parts.at(0).positions.at(2) == glm::dvec3(5, 3, 1));
        const QImage row = snapshot->images["blade_mesh"];
        QCOMPARE(row.size(), QSize(3, 1));
        const auto *corners = reinterpret_cast<const glm::vec4 *>(row.constBits());
        QVERIFY(glm::distance(corners[0], {-0.05, 0, 0, 1}) < 1e-6);
        QVERIFY(glm::distance(corners[2], {0, 1, 0.5, 1}) < 1e-6);
    }

    void aMeshKeepsItsVerticesAndMaterials()
    {
        const QString path = file("lawn.gltf", paintedGltf());
        QVERIFY(readScene(path).parts.at(0).material.texture.isEmpty()); // Its picture is not there yet.
        writeImage(m_folder.filePath("lawn.png"), Qt::green);
        Mesh mesh = readScene(path);
        QCOMPARE(mesh.triangles(), 4);
        QCOMPARE(mesh.materialNames(), (QStringList{"Moss", "material2"}));
        QVERIFY(mesh.parts.at(1).normals.empty() && mesh.parts.at(1).uvs.empty());

        mesh.parts.pop_back();
        mesh.parts[0].colors[1] = mesh.parts[0].colors[0];
        for (const Mesh &read : {mesh, readScene(file("again.glb", encodeGlb("Again", mesh)))}) {
            const MeshPart &lawn = read.parts.at(0);
            QCOMPARE(lawn.name, "Lawn");
            QCOMPARE(lawn.indices, (std::vector<uint32_t>{0, 1, 2, 0, 2, 3}));
            QVERIFY(lawn.positions.at(2) == glm::dvec3(0.75, 0, 1));
            QVERIFY(glm::distance(lawn.normals.at(0), glm::normalize(glm::vec3(1, 1, 0))) < 1e-6);
            QVERIFY(lawn.normals.at(3) == glm::vec3(0, 1, 0));
            QVERIFY(lawn.uvs.at(1) == glm::vec2(1, 0));
            QVERIFY(glm::distance(glm::vec3(lawn.colors[0].at(0)), {1, 0, 0.2}) < 1e-6);
            QVERIFY(glm::vec3(lawn.colors[0].at(1)) == glm::vec3(0, 1, 0));
            QVERIFY(lawn.material.baseColor == glm::vec4(0.5, 1, 0.25, 1));
            QCOMPARE(QImage::fromData(lawn.material.texture).pixelColor(0, 0), QColor(Qt::green));
        }
    }

    void realMeshesHaveTheirMaterials()
    {
        const QString folder = SWARD_SOURCE_DIR "/../shared/samples/plants/";
        if (!QFileInfo::exists(folder))
            QSKIP("The samples from other programs are not part of the repository.");
        const Mesh flower = readScene(folder + "flower_white.glb");
        QCOMPARE(flower.triangles(), 788);
        QCOMPARE(flower.materialNames().mid(0, 2), (QStringList{"texture3", "white"}));
        QVERIFY(!QImage::fromData(flower.parts.at(0).material.texture).isNull());
        QCOMPARE(readScene(folder + "../levels/truck_town.glb").materialNames().join(u','),
                 "road,grass,dark,roof,house,yellow");
        const Mesh tuft = readScene(folder + "grass-blades-up.glb");
        QCOMPARE(tuft.triangles(), 96);
        QCOMPARE(tuft.materialNames(), QStringList());
        QCOMPARE(tuft.parts.at(0).uvs.size(), tuft.parts.at(0).positions.size());
    }

    void compressedMeshesAreThePlainOne()
    {
        for (const QString name :
             {"fuzz/plant/leaf.obj", "fuzz/gltf/leaf-meshopt.glb", "files/leaf-draco.gltf"}) {
            const Asset blade = readAs(ImageUse::Mesh, fixturePath(name));
            QCOMPARE(bladeCornerCount(blade.image), 9);
            QCOMPARE_LT(glm::distance(blade.mesh->bounds().high, {0.1, 2, 1}), 1e-3);
            QCOMPARE_LT(glm::distance(blade.mesh->bounds().low, {-0.1, 0, 0}), 1e-3);
        }
        QCOMPARE(readScene(file("dots.obj", "v -.5 0 0\nv .5 0 0\nv 0 .5 0\nf 1 2 3\n")).bounds().size().x,
                 1);
        VERIFY_CONTAINS(
            warningsOf(readAs(ImageUse::Plant, file("bare.obj", "mtllib gone.mtl\n" + objBlade("a", 1)))),
            "gone.mtl");
        QCOMPARE(readScene(file("bom.gltf", "\xef\xbb\xbf" + gltf())).triangles(), 1);
        QCOMPARE(readScene(file("sceneless.gltf", gltf().replace("\"scenes\"", "\"extras\""))).triangles(),
                 1);
    }

    void aPlantWithZUpIsStoodUp()
    {
        const QString lying = file("z.obj", objBlade("Blade", 3, 0, true));
        QCOMPARE(readAs(ImageUse::Mesh, lying).image,
                 readAs(ImageUse::Mesh, file("y.obj", objBlade("Blade", 3))).image);
        QCOMPARE(readAs(ImageUse::Mesh, lying, {{"up", "Y"}}).mesh->bounds().size().z, 1);
        const Asset doubtful =
            readAs(ImageUse::Mesh, file("low.obj", "v 0 0 0\nv 0.1 0 0\nv 0 0.2 1\nf 1 2 3\n"));
        VERIFY_CONTAINS(warningsOf(doubtful), "seems to lie down");
        VERIFY_REFUSED(readAs(ImageUse::Mesh, lying, {{"up", "x"}}), "takes one of y, z");
    }

    void namedLevelsAreDrawnOneAtATime()
    {
        const QString path = file("lods.obj", objBlade("Blade_LOD1", 2) + objBlade("blade-lod-0", 4) +
                                                  objBlade("BladeLOD2.001", 1));
        QCOMPARE(bladeCornerCount(readAs(ImageUse::Mesh, path).image), 24);
        QCOMPARE(sizeOfPlantModel(readAs(ImageUse::Plant, path).image).corners, (std::array{24, 12, 6}));
        QCOMPARE(readAs(ImageUse::Level, path).mesh->triangles(), 8);
        QCOMPARE(readAs(ImageUse::Level, file("clods.obj", objBlade("Clod1", 1) + objBlade("Clod2", 1, 1)))
                     .mesh->triangles(),
                 4);
    }

    void aTuftTakesOneRootInSoMany()
    {
        const QString path =
            file("tuft.obj", objBlade("a", 2) + objBlade("back", 2, 0.001) + objBlade("b", 2, 0.2) +
                                 objBlade("c", 2, 0.4) + objBlade("d", 2, 0.6));
        QCOMPARE(texelOf(readAs(ImageUse::Mesh, path).image, 0).w, 0.25F);
        QCOMPARE(texelOf(readAs(ImageUse::Mesh, path, {{"blades", "1"}}).image, 0).w, 1.0F);
    }

    void aDenseMeshGetsLevelsAndAWarning()
    {
        QByteArray bush;
        for (int blade = 0; blade < 100; ++blade)
            bush += objBlade("leaf", 100, 0.11 * blade / 10);
        const Asset plant = readAs(ImageUse::Plant, file("bush.obj", bush));
        QCOMPARE(plant.mesh->triangles(), 20'000);
        const auto [close, middle, distant] = sizeOfPlantModel(plant.image).corners;
        QVERIFY2(close <= 3 * maxModelTriangles && close >= 3 * middle && middle >= 3 * distant &&
                     distant > 300,
                 qPrintable(QString("%1 %2 %3").arg(close).arg(middle).arg(distant)));
        VERIFY_CONTAINS(warningsOf(plant), "keep its density low");
        QCOMPARE_LE(bladeCornerCount(readAs(ImageUse::Mesh, m_folder.filePath("bush.obj")).image), 3 * 256);
        VERIFY_REFUSED(readAs(ImageUse::Plant, file("bush.obj", bush + objBlade("more", 1))),
                       "a plant may have at most 20");
    }

    void anOpacityMapCutsABladeOut()
    {
        const Asset blade = readAs(ImageUse::Mesh, fixturePath("files/quad.obj"));
        QVERIFY(isCutOutBlade(blade.image));
        QVERIFY(blade.interpretation->files.contains(absolutePath(fixturePath("files/quad-outline.png"))));
        file("quad.mtl", readFile(fixturePath("files/quad.mtl")));
        VERIFY_CONTAINS(
            warningsOf(readAs(ImageUse::Plant, file("quad.obj", readFile(fixturePath("files/quad.obj"))))),
            "quad-outline.png");
        QCOMPARE(texelOf(blade.image, 128, 200).a, 1.0F);
        QCOMPARE(texelOf(blade.image, 10, 200).a, 0.0F);
        for (int corner = 0; corner < bladeCornerCount(blade.image); ++corner)
            QCOMPARE_LT(std::abs(texelOf(blade.image, corner).y + texelOf(blade.image, corner, 1).y - 1),
                        0.01);
    }

    void badMeshesAreRefusedWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("long.gltf") << gltf().replace("\"count\": 3", "\"count\": 6") << "damaged";
        QTest::newRow("flat.gltf") << paintedGltf().replace("\"scale\"",
                                                            "\"translation\": [0, 0, -1], \"scale\"")
                                   << "lies flat";
        QTest::newRow("colors.gltf") << paintedGltf().replace("\"byteStride\": 4", "\"byteStride\": 8")
                                     << "damaged";
        QTest::newRow("picture.gltf") << paintedGltf()
                                             .replace(R"("uri": "lawn.png")", R"("bufferView": 1)")
                                             .replace("\"byteLength\": 16", "\"byteLength\": 999")
                                      << "damaged";
        QTest::newRow("cycle.gltf") << gltf().replace("\"mesh\": 0", "\"children\": [0]") << "damaged";
    }

    void badMeshesAreRefusedWithTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        VERIFY_REFUSED(readAs(ImageUse::Mesh, file(QTest::currentDataTag(), bytes)), cause);
    }

    void mangledMeshesAreReadOrRefusedByName()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 300; ++round) {
            QByteArray bytes = round % 3 ? paintedGltf() : gltf();
            bytes[random.bounded(bytes.size())] =
                round % 2 ? "0159-. \n"[round / 2 % 8] : char(random.generate());
            const QString message =
                refusalOf([&] { std::ignore = readAs(ImageUse::Mesh, file("a.gltf", bytes)); });
            QVERIFY(message.isEmpty() || message.contains("a.gltf"));
        }
    }
};

QTEST_GUILESS_MAIN(PlantFilesTest)
#include "plant_files_test.moc"
