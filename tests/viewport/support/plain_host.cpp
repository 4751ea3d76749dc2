#include "tests/viewport/support/plain_host.h"

#include <QFile>
#include <QJsonDocument>
#include <epoxy/gl.h>

namespace sward::test {
namespace {

void attach(GLuint program, GLenum kind, const QByteArray &text)
{
    const GLuint shader = glCreateShader(kind);
    const char *source = text.constData();
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    GLint isCompiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &isCompiled);
    std::array<char, 2000> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    if (!isCompiled)
        qFatal("%s", log.data());
    glAttachShader(program, shader);
}

/// Each goes to the unit of its place in the list, which becomes its uniform.
std::vector<GLuint> uploadTextures(const FolderContents &folder, const QJsonArray &textures,
                                   Numbers &uniforms)
{
    struct Format {
        GLint inside;
        GLenum channels;
        GLenum type;
        qsizetype bytes;
    };
    const QHash<QString, Format> formats{{"bytes", {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4}},
                                         {"srgb", {GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE, 4}},
                                         {"floats", {GL_RGBA32F, GL_RGBA, GL_FLOAT, 16}},
                                         {"height", {GL_R32F, GL_RED, GL_FLOAT, 4}}};
    std::vector<GLuint> ids(textures.size());
    glGenTextures(GLsizei(ids.size()), ids.data());
    for (int unit = 0; unit < textures.size(); ++unit) {
        const QJsonValue texture = textures[unit];
        const Format format = formats[texture["format"].toString()];
        const QByteArray texels = folder["textures/" + texture["name"].toString() + ".bin"];
        const char *next = texels.constData();
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, ids[unit]);
        for (int level = 0; level < texture["levels"].toInt(); ++level) {
            const int width = std::max(texture["width"].toInt() >> level, 1);
            const int height = std::max(texture["height"].toInt() >> level, 1);
            glTexImage2D(GL_TEXTURE_2D, level, format.inside, width, height, 0, format.channels, format.type,
                         next);
            next += format.bytes * width * height;
        }
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                        texture["levels"] == 1 ? GL_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
        for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
            glTexParameteri(GL_TEXTURE_2D, wrap, texture["repeats"].toBool() ? GL_REPEAT : GL_CLAMP_TO_EDGE);
        uniforms[texture["name"].toString()] = {float(unit)};
    }
    return ids;
}

void setUniforms(GLuint program, const Numbers &uniforms)
{
    GLint count = 0;
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (int index = 0; index < count; ++index) {
        std::array<char, 200> name{};
        GLint length = 0;
        GLenum type = 0;
        glGetActiveUniform(program, index, name.size(), nullptr, &length, &type, name.data());
        const GLint location = glGetUniformLocation(program, name.data());
        // What were HLSL's globals are members of a struct.
        QList<float> numbers = uniforms.value(QString(name.data()).section('[', 0, 0).section('.', -1));
        numbers.resize(qsizetype(16) * length);
        const QList<GLint> whole(numbers.begin(), numbers.end());
        const QHash<GLenum, PFNGLUNIFORM1FVPROC> floats{{GL_FLOAT, glUniform1fv},
                                                        {GL_FLOAT_VEC2, glUniform2fv},
                                                        {GL_FLOAT_VEC3, glUniform3fv},
                                                        {GL_FLOAT_VEC4, glUniform4fv}};
        if (floats.contains(type))
            floats[type](location, length, numbers.data());
        else if (type == GL_FLOAT_MAT4)
            glUniformMatrix4fv(location, length, GL_FALSE, numbers.data());
        else if (type == GL_UNSIGNED_INT)
            glUniform1ui(location, whole[0]);
        else
            glUniform1iv(location, length, whole.data());
    }
}

template <typename Item>
void fill(GLenum target, GLuint buffer, const std::vector<Item> &items)
{
    glBindBuffer(target, buffer);
    glBufferData(target, GLsizeiptr(items.size() * sizeof(Item)), items.data(), GL_STREAM_DRAW);
}

void addCopies(PlainDraw &draw, const QJsonValue &mesh)
{
    const QJsonArray shape = mesh["corners"].toArray();
    for (int copy = 0; copy < mesh["copies"].toInt(); ++copy) {
        for (const QJsonValue index : mesh["triangles"].toArray())
            draw.triangles.push_back(GLuint(draw.corners.size()) + index.toInt());
        for (qsizetype at = 0; at < shape.size(); at += 2)
            draw.corners.emplace_back(copy, shape[at].toDouble(), shape[at + 1].toDouble());
    }
}

void drawInstances(const std::array<GLuint, 3> &buffers, const PlainDraw &draw)
{
    for (const GLuint attribute : {0, 1}) {
        fill(GL_ARRAY_BUFFER, buffers.at(attribute), attribute == 0 ? draw.corners : draw.runs);
        glEnableVertexAttribArray(attribute);
        glVertexAttribPointer(attribute, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
        glVertexAttribDivisor(attribute, attribute);
    }
    fill(GL_ELEMENT_ARRAY_BUFFER, buffers[2], draw.triangles);
    glDrawElementsInstanced(GL_TRIANGLES, GLsizei(draw.triangles.size()), GL_UNSIGNED_INT, nullptr,
                            GLsizei(draw.runs.size()));
}

} // namespace

PlainHost::PlainHost()
{
    GLuint id = 0;
    glGenFramebuffers(1, &id);
    glBindFramebuffer(GL_FRAMEBUFFER, id);
    glGenVertexArrays(1, &id);
    glBindVertexArray(id);
    glGenRenderbuffers(2, m_renderbuffers.data());
    glGenBuffers(3, m_buffers.data());
    glClearColor(0, 0, 0, 1);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
}

void PlainHost::begin(QSize size)
{
    m_context->makeCurrent();
    for (const int index : {0, 1}) {
        glBindRenderbuffer(GL_RENDERBUFFER, m_renderbuffers.at(index));
        glRenderbufferStorage(GL_RENDERBUFFER, index == 0 ? GL_RGBA32F : GL_DEPTH_COMPONENT24, size.width(),
                              size.height());
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, index == 0 ? GL_COLOR_ATTACHMENT0 : GL_DEPTH_ATTACHMENT,
                                  GL_RENDERBUFFER, m_renderbuffers.at(index));
    }
    glViewport(0, 0, size.width(), size.height());
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

unsigned PlainHost::use(const QByteArray &vertex, const QByteArray &fragment)
{
    // The second line names the look, and most looks differ in nothing else.
    const auto code = [](const QByteArray &text) { return text.mid(text.indexOf("\nprecision") + 1); };
    GLuint &program = m_programs[code(vertex) + code(fragment)];
    if (program == 0) {
        program = glCreateProgram();
        attach(program, GL_VERTEX_SHADER, vertex);
        attach(program, GL_FRAGMENT_SHADER, fragment);
        glLinkProgram(program);
    }
    glUseProgram(program);
    return program;
}

QImage PlainHost::draw(const FolderContents &folder, const QString &camera, QSize size, double seconds,
                       const Numbers &extra)
{
    const QJsonObject manifest = QJsonDocument::fromJson(folder["look.json"]).object();
    const PlainScene scene(manifest, camera, size, seconds);
    QList<PlainDraw> draws;
    for (const QJsonValue listed : manifest["draws"].toArray()) {
        const QString stage = "stages/" + listed["stage"].toString();
        PlainDraw draw{folder[stage + ".vert"], folder[stage + ".frag"], scene.uniforms(listed.toObject()),
                       scene.runs(listed.toObject())};
        draw.uniforms.insert(extra);
        addCopies(draw, manifest["meshes"][listed["mesh"].toString()]);
        draws.append(draw);
    }
    return play(folder, manifest["textures"].toArray(), draws, size).convertToFormat(QImage::Format_RGB32);
}

QImage PlainHost::play(const FolderContents &folder, const QJsonArray &textures,
                       const QList<PlainDraw> &draws, QSize size)
{
    begin(size);
    Numbers units;
    const std::vector<GLuint> ids = uploadTextures(folder, textures, units);
    for (const PlainDraw &draw : draws) {
        Numbers uniforms = draw.uniforms;
        uniforms.insert(units);
        setUniforms(use(draw.vertex, draw.fragment), uniforms);
        drawInstances(m_buffers, draw);
    }
    QImage picture(size, QImage::Format_RGBX32FPx4);
    glReadPixels(0, 0, size.width(), size.height(), GL_RGBA, GL_FLOAT, picture.bits());
    glDeleteTextures(GLsizei(ids.size()), ids.data());
    if (const GLenum error = glGetError(); error != GL_NO_ERROR)
        qFatal("GL error %x", error);
    return picture.mirrored();
}

std::vector<glm::vec4> PlainHost::shade(const QByteArray &fragment, QSize size, const Numbers &uniforms)
{
    begin(size);
    QFile vertex(SWARD_SOURCE_DIR "/tests/fixtures/export/whole_picture.vert");
    std::ignore = vertex.open(QIODevice::ReadOnly);
    setUniforms(use(vertex.readAll(), fragment), uniforms);
    glDisableVertexAttribArray(0);
    glDisableVertexAttribArray(1);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    std::vector<glm::vec4> pixels(size_t(size.width()) * size.height());
    glReadPixels(0, 0, size.width(), size.height(), GL_RGBA, GL_FLOAT, pixels.data());
    return pixels;
}

} // namespace sward::test
