// Owns what glslang and SPIRV-Cross need to carry a shader from one language to another.
#pragma once
#include "core/glsl/glslang_check.h"

#include <spirv_cross/spirv_cross_c.h>
#include <vector>

namespace sward {

struct Spirv {
    std::vector<unsigned> words; ///< Empty if the text does not compile.
    QString log;
};

/// The text is GLSL that states its version.
[[nodiscard]] Spirv compileToSpirv(const QByteArray &text, StageKind kind);

/// Every function throws InternalError with SPIRV-Cross's own message.
class CrossCompiler {
public:
    CrossCompiler(const Spirv &spirv, spvc_backend language);

    [[nodiscard]] spvc_compiler handle() const { return m_compiler; }
    [[nodiscard]] QString compile(const QList<std::pair<spvc_compiler_option, unsigned>> &options);

private:
    void require(spvc_result result) const;

    std::unique_ptr<spvc_context_s, decltype(&spvc_context_destroy)> m_context{nullptr, spvc_context_destroy};
    spvc_compiler m_compiler = nullptr;
};

} // namespace sward
