// What the window can say about itself.
#pragma once
#include "viewport/gl/gl_path.h"

#include <QMenu>

namespace sward {

class HelpMenu : public QMenu {
    Q_OBJECT

public:
    HelpMenu(std::optional<GlPath> path, QWidget *parent);
};

} // namespace sward
