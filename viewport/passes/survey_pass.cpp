#include "viewport/passes/survey_pass.h"

#include "viewport/passes/level_inputs.h"

#include <algorithm>

namespace sward {
namespace {

float heightOf(const glm::vec4 &measure)
{
    return measure.x;
}

} // namespace

std::shared_ptr<const Survey> SurveyPass::update(PassContext &context, const Cascades &cascades)
{
    for (int level = 0; level < cascadeCount; ++level) {
        Survey::Sheet &sheet = m_survey.sheets[level];
        sheet.square = cascades.squares[level];
        setMapSquare(context.uniforms, sheet.square.asMap(Survey::texels));
        if (context.isStale("survey", m_drawn[level])) {
            sheet.measures = std::make_shared<std::vector<glm::vec4>>(measure(context, Survey::texels));
            sheet.lowest = std::ranges::min(*sheet.measures, {}, heightOf).x;
        }
    }
    return std::make_shared<Survey>(m_survey);
}

double SurveyPass::exactHeight(PassContext &context, const glm::dvec2 &place)
{
    context.uniforms.set("map_square", Square{place, 0}.asMap(1));
    if (context.isStale("survey", m_heightDrawn))
        m_height = measure(context, 1).front().x;
    return m_height;
}

GroundReading SurveyPass::groundAt(PassContext &context, const glm::dvec2 &place)
{
    constexpr double stride = 0.5; // meters
    context.uniforms.set("map_square", Square{place + stride / 2, 2 * stride}.asMap(2));
    const std::vector<glm::vec4> corners = measure(context, 2);
    const double height = corners[0].x;
    const double rise = std::hypot(corners[1].x - height, corners[2].x - height);
    return {height, glm::degrees(std::atan(rise / stride))};
}

std::pair<double, double> SurveyPass::heightsIn(PassContext &context, const Square &square)
{
    context.uniforms.set("map_square", square.asMap(Survey::texels));
    if (context.isStale("survey", m_heightsDrawn)) {
        const auto [lowest, highest] = std::ranges::minmax(measure(context, Survey::texels), {}, heightOf);
        m_heights = {lowest.x, highest.x};
    }
    return m_heights;
}

std::vector<glm::vec4> SurveyPass::measure(PassContext &context, int texels)
{
    std::vector<glm::vec4> measures(size_t(texels) * texels);
    m_target.bind({Survey::texels, Survey::texels});
    glViewport(0, 0, texels, texels);
    context.fill("survey");
    glReadPixels(0, 0, texels, texels, GL_RGBA, GL_FLOAT, measures.data());

    // Half-typed GLSL can give any number at all.
    constexpr float largest = 1e5F;
    for (glm::vec4 &measure : measures)
        measure = glm::clamp(glm::mix(measure, glm::vec4(0), glm::isnan(measure)), -largest, largest);
    return measures;
}

} // namespace sward
