// One linked program. It is compiled with plain GL calls, since QOpenGLShader rewrites the source.
#pragma once
#include "core/programs/assembly.h"
#include "viewport/gl/uniforms.h"

#include <epoxy/gl.h>

namespace sward {

class Program {
public:
    /// One with only a vertex stage feeds back its array `sown`.
    explicit Program(const AssembledProgram &source);
    Program(const Program &) = delete;
    Program &operator=(const Program &) = delete;
    ~Program();

    /// The driver's complaints; it cannot be used unless there are none.
    [[nodiscard]] const Diagnostics &errors() const { return m_errors; }
    [[nodiscard]] const QByteArray &key() const { return m_key; }

    /// Makes it current, with every uniform and texture that it reaches. One with no value stays zero, but
    /// if it is the pass's own and `isDebuggingGl`, that is an InternalError.
    void use(const Uniforms &uniforms) const;
    /// Equal for as long as drawing with it would give the same result.
    [[nodiscard]] size_t fingerprint(const Uniforms &uniforms) const;

private:
    struct Input {
        QByteArray name;
        GLint location = -1;
        GLenum type = 0;
        GLint length = 1; ///< Of an array.
        bool isRequired = false;
    };

    void attach(GLenum kind, const AssembledStage &stage);
    void listInputs(const QStringList &required);

    GLuint m_id;
    QByteArray m_key;
    Diagnostics m_errors;
    QList<Input> m_inputs;
};

} // namespace sward
