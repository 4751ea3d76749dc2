#include "viewport/gl/program.h"

#include "core/faults/system_error.h"
#include "viewport/gl/context.h"
#include "viewport/gl/texture.h"

#include <array>

namespace sward {
namespace {

constexpr GLsizei longestLog = 16384;

void upload(GLint location, GLenum type, GLint length, const QVarLengthArray<float, 4> &numbers)
{
    const auto count = [&](int each) { return std::min(GLsizei(numbers.size() / each), length); };
    const auto whole = [&](int index) { return GLint(numbers.value(index)); };
    switch (type) {
    case GL_FLOAT:
        return glUniform1fv(location, count(1), numbers.data());
    case GL_FLOAT_VEC2:
        return glUniform2fv(location, count(2), numbers.data());
    case GL_FLOAT_VEC3:
        return glUniform3fv(location, count(3), numbers.data());
    case GL_FLOAT_VEC4:
        return glUniform4fv(location, count(4), numbers.data());
    case GL_FLOAT_MAT3:
        return glUniformMatrix3fv(location, count(9), GL_FALSE, numbers.data());
    case GL_FLOAT_MAT4:
        return glUniformMatrix4fv(location, count(16), GL_FALSE, numbers.data());
    case GL_INT:
    case GL_BOOL:
        return glUniform1i(location, whole(0));
    case GL_INT_VEC2:
        return glUniform2i(location, whole(0), whole(1));
    case GL_INT_VEC3:
        return glUniform3i(location, whole(0), whole(1), whole(2));
    case GL_INT_VEC4:
        return glUniform4i(location, whole(0), whole(1), whole(2), whole(3));
    case GL_UNSIGNED_INT:
        return glUniform1ui(location, GLuint(whole(0)));
    default:
        return; // No control gives other types a value, so they stay zero.
    }
}

/// Always holds an error, whatever words the driver has for one.
Diagnostics refusalOf(const QByteArray &log, const AssembledStage &stage)
{
    const QString text = QString::fromUtf8(log.constData());
    const Diagnostics found = mapDriverLog(text, stage);
    return hasErrors(found) ? found : mapDriverLog("error: " + text.simplified(), stage);
}

} // namespace

Program::Program(const AssembledProgram &source) : m_id(glCreateProgram()), m_key(source.key)
{
    const AssembledStage *last = nullptr;
    for (const auto &[kind, stage] : {std::pair{GL_COMPUTE_SHADER, &source.compute},
                                      {GL_VERTEX_SHADER, &source.vertex},
                                      {GL_FRAGMENT_SHADER, &source.fragment}}) {
        if (!stage->text.isEmpty())
            attach(kind, *(last = stage));
    }
    if (last == &source.vertex) {
        const char *captured = "sown";
        glTransformFeedbackVaryings(m_id, 1, &captured, GL_INTERLEAVED_ATTRIBS);
    }
    if (!m_errors.isEmpty())
        return;

    glLinkProgram(m_id);
    GLint linked = GL_FALSE;
    glGetProgramiv(m_id, GL_LINK_STATUS, &linked);
    if (linked) {
        listInputs(source.passUniforms);
        return;
    }
    QByteArray log(longestLog, '\0');
    glGetProgramInfoLog(m_id, longestLog, nullptr, log.data());
    m_errors = refusalOf(log, last ? *last : source.vertex);
}

Program::~Program()
{
    glDeleteProgram(m_id);
}

void Program::attach(GLenum kind, const AssembledStage &stage)
{
    const GLuint shader = glCreateShader(kind);
    const char *text = stage.text.constData();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        QByteArray log(longestLog, '\0');
        glGetShaderInfoLog(shader, longestLog, nullptr, log.data());
        m_errors += refusalOf(log, stage);
    }
    glAttachShader(m_id, shader);
    glDeleteShader(shader); // It lives on until the program goes.
}

void Program::listInputs(const QStringList &required)
{
    GLint count = 0;
    glGetProgramiv(m_id, GL_ACTIVE_UNIFORMS, &count);
    for (GLint index = 0; index < count; ++index) {
        std::array<char, 1025> name{};
        Input input;
        glGetActiveUniform(m_id, GLuint(index), GLsizei(name.size()), nullptr, &input.length, &input.type,
                           name.data());
        input.location = glGetUniformLocation(m_id, name.data());
        input.name = QByteArray(name.data()).replace("[0]", "");
        input.isRequired = required.contains(input.name);
        m_inputs.append(input);
    }
}

void Program::use(const Uniforms &uniforms) const
{
    glUseProgram(m_id);
    GLint unit = 0;
    for (const Input &input : m_inputs) {
        const Uniforms::Value *value = uniforms.find(input.name);
        if (value && value->texture) {
            glActiveTexture(GL_TEXTURE0 + unit);
            value->texture->bind();
            glUniform1i(input.location, unit++);
        } else if (value) {
            upload(input.location, input.type, input.length, value->numbers);
        } else if (input.isRequired && isDebuggingGl()) {
            // Only then, since another driver may keep a uniform that this one drops as having no effect.
            throw InternalError(QStringLiteral("Nothing sets the uniform \"%1\".").arg(input.name));
        } else if (input.type == GL_SAMPLER_2D || input.type == GL_SAMPLER_2D_ARRAY ||
                   input.type == GL_SAMPLER_2D_SHADOW) {
            // On the first unit, it might meet one of another type, and OpenGL would then draw nothing.
            glActiveTexture(GL_TEXTURE0 + unit);
            glBindTexture(input.type == GL_SAMPLER_2D_ARRAY ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D, 0);
            glUniform1i(input.location, unit++);
        }
    }
}

size_t Program::fingerprint(const Uniforms &uniforms) const
{
    size_t hash = qHash(m_key);
    for (const Input &input : m_inputs) {
        if (const Uniforms::Value *value = uniforms.find(input.name))
            hash = value->texture
                       ? qHashMulti(hash, value->texture->id(), value->texture->version())
                       : qHashBits(value->numbers.data(), value->numbers.size() * sizeof(float), hash);
    }
    return hash;
}

} // namespace sward
