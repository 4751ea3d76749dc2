// Shows the examination of the graphics driver as it goes, for the artist to copy.
#pragma once
#include "viewport/gl/gl_path.h"
#include "viewport/view/worker.h"

#include <QDialog>

namespace sward {

/// Closing it ends the examination, and deletes it.
class DoctorDialog : public QDialog {
    Q_OBJECT

public:
    DoctorDialog(std::optional<GlPath> path, QWidget *parent);

private:
    Worker m_worker{"examination"};
};

} // namespace sward
