// The page of a still picture or of a seamless loop, under a preview of its framing.
#pragma once
#include "app/exporting/export_page.h"
#include "app/exporting/recording.h"
#include "viewport/view/worker.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace sward {

class PicturePage : public ExportPage {
    Q_OBJECT

public:
    /// `task` does the rendering that `run` starts.
    PicturePage(const ExportSources &sources, Worker &task, QWidget *parent);

    /// With what was last chosen for it.
    void setLoop(bool isLoop);
    /// Asks for the file first.
    void run() override;

signals:
    void announced(const QString &message);

private:
    void buildSizeRow();
    void buildFinishRow();
    void buildLoopRows();
    void refresh() override;
    void remember();
    /// The look's loop, or else its fly-through's length; 0 if it has neither.
    [[nodiscard]] double ownLoop() const;
    /// How the movie would differ from what the page promises. May be empty.
    [[nodiscard]] QString loopNotes() const;
    void showChoices();
    void listCameras();
    [[nodiscard]] QString memoryKey() const { return m_isLoop ? "loop" : "picture"; }
    [[nodiscard]] QString extension() const;
    /// Everything but the paths.
    [[nodiscard]] Recording recording() const;
    /// None if the artist would rather not.
    [[nodiscard]] QStringList askPaths(int frames);

    Worker &m_task;
    bool m_isLoop = false;
    bool m_isRecalling = false;
    int m_firstLoopRow = 0;
    QString m_codeJump; ///< As the last preview found it.
    QComboBox *m_camera;
    QComboBox *m_quality;
    QComboBox *m_sizes = nullptr;
    QSpinBox *m_width = nullptr;
    QSpinBox *m_height = nullptr;
    QCheckBox *m_refined = nullptr;
    QCheckBox *m_transparent = nullptr;
    QComboBox *m_format = nullptr;
    QDoubleSpinBox *m_seconds = nullptr;
    QSpinBox *m_fps = nullptr;
    QLabel *m_note = nullptr;
    Worker m_preview{"preview"};
};

} // namespace sward
