#include "app/controls/number_scale.h"

#include <QLocale>
#include <cmath>

namespace sward {
namespace {

constexpr double fullTurn = 360;
constexpr int mostDecimals = 6;
const QString degreeSign(QChar(0xb0));

} // namespace

NumberScale::NumberScale(const Parameter &parameter)
    : m_minimum(parameter.minimum), m_maximum(parameter.maximum), m_unit(parameter.unit),
      m_whole(parameter.kind == ValueKind::Int || parameter.glslType.startsWith("ivec"))
{
    if (parameter.isAngle && !isBounded()) {
        m_minimum = 0;
        m_maximum = fullTurn;
    }
    // A range from 0 to hundreds of times its default would leave the usual values a few pixels.
    const double usual = parameter.defaultValue.toDouble();
    if (isBounded())
        m_floor = *m_minimum == 0 && usual > 0 && *m_maximum >= 200 * usual ? usual / 10 : 0;
    // So would one that starts a little below 0, as heights do.
    if (isBounded() && *m_minimum < 0 && *m_maximum >= -100 * *m_minimum)
        m_floor = -1.2 * *m_minimum;
    m_wraps = parameter.isAngle && *m_maximum - *m_minimum >= fullTurn;
    if (parameter.isAngle || m_unit == "deg" || m_unit == "degrees")
        m_unit = degreeSign;
}

bool NumberScale::isLogarithmic() const
{
    return isBounded() && !m_whole && *m_minimum + m_floor > 0 && *m_maximum >= 100 * *m_minimum;
}

double NumberScale::logRatio(double value) const
{
    return std::log((value + m_floor) / (*m_minimum + m_floor));
}

double NumberScale::spanAt(double value) const
{
    if (isLogarithmic())
        return (std::max(value, *m_minimum) + m_floor) * logRatio(*m_maximum);
    if (isBounded() && *m_maximum > *m_minimum)
        return *m_maximum - *m_minimum;
    return std::max(m_whole ? 20.0 : 2.0, 2 * std::abs(value));
}

double NumberScale::stepAt(double value, Qt::KeyboardModifiers modifiers) const
{
    double step = std::pow(10, std::ceil(std::log10(spanAt(value) / 60)) - 1); // Over 60 of them.
    if (modifiers & Qt::ShiftModifier)
        step /= 10;
    if (modifiers & Qt::ControlModifier)
        step *= m_wraps ? 15 : 10;
    return m_whole ? std::max(step, 1.0) : step;
}

double NumberScale::fractionOf(double value) const
{
    if (!isBounded() || *m_maximum <= *m_minimum)
        return 0;
    value = std::clamp(value, *m_minimum, *m_maximum);
    if (isLogarithmic())
        return logRatio(value) / logRatio(*m_maximum);
    return (value - *m_minimum) / (*m_maximum - *m_minimum);
}

double NumberScale::moved(double value, double fraction) const
{
    if (isLogarithmic())
        return bounded((std::max(value, *m_minimum) + m_floor) * std::exp(fraction * logRatio(*m_maximum)) -
                       m_floor);
    return bounded(value + fraction * spanAt(value));
}

double NumberScale::rounded(double value, Qt::KeyboardModifiers modifiers) const
{
    const double step = stepAt(value, modifiers);
    // Dividing by a whole number gives the double nearest to the short decimal; multiplying by 0.01 does not.
    const double steps = std::round(value / step) + 0.0;
    return bounded(step < 1 ? steps / std::round(1 / step) : steps * step);
}

double NumberScale::stepped(double value, int direction, Qt::KeyboardModifiers modifiers) const
{
    const double step = stepAt(value, modifiers);
    // A range of 0 to 5 steps by 0.05, not 0.01: an arrow key should make a difference that shows.
    const bool isTiny = modifiers == Qt::NoModifier && spanAt(value) / step > 250;
    return rounded(value + direction * step * (isTiny ? 5 : 1), modifiers);
}

double NumberScale::bounded(double value) const
{
    if (m_wraps && (value < *m_minimum || value > *m_maximum))
        return value - fullTurn * std::floor((value - *m_minimum) / fullTurn);
    if (m_minimum)
        value = std::max(value, *m_minimum);
    return m_maximum ? std::min(value, *m_maximum) : value;
}

QString NumberScale::text(double value) const
{
    int decimals = std::clamp(int(std::lround(-std::log10(stepAt(value, {})))), 0, mostDecimals);
    const auto isExact = [&] {
        const double scaled = value * std::pow(10, decimals);
        return std::abs(scaled - std::round(scaled)) < 1e-6;
    };
    const int most = std::min(decimals + 2, mostDecimals);
    while (decimals < most && !isExact())
        ++decimals;
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value, 'f', decimals);
}

QString NumberScale::textWithUnit(double value) const
{
    const bool spaced = !m_unit.isEmpty() && m_unit != degreeSign;
    return text(value) + (spaced ? " " : "") + m_unit;
}

std::optional<double> NumberScale::parse(const QString &typed) const
{
    QString number = typed.trimmed();
    if (number.endsWith(m_unit, Qt::CaseInsensitive))
        number.chop(m_unit.size());
    bool isNumber = false;
    double value = QString(number).replace(',', '.').replace(QChar(0x2212), '-').toDouble(&isNumber);
    if (!isNumber)
        value = QLocale().toDouble(number, &isNumber); // Digits of other scripts, as `text` writes them.
    if (!isNumber || !std::isfinite(value))
        return std::nullopt;
    return m_whole ? std::round(value) : value;
}

} // namespace sward
