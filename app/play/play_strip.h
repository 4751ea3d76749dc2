// The Play tool's settings: what the left button does, how widely and for how long.
#pragma once
#include "app/controls/tool_strip.h"

#include <array>

class QButtonGroup;

namespace sward {

class Document;
class PlayTool;
class Slider;
class Viewport;

class PlayStrip : public ToolStrip {
    Q_OBJECT

public:
    PlayStrip(const Document &document, Viewport &viewport, QWidget *parent);

private:
    void addDeed(const QString &text, const QString &toolTip);
    void addKey(Qt::Key key, const std::function<void()> &onPress);
    void updateDeed();

    Viewport &m_viewport;
    PlayTool *m_tool;
    QButtonGroup *m_deeds;
    std::array<double, 4> m_radii{0.8, 1.2, 6, 4}; ///< Meters, for each Deed::Kind.
    Slider *m_radius;
    Slider *m_lasts;
};

} // namespace sward
