#include "app/exporting/picture_page.h"

#include "app/controls/dialogs.h"
#include "app/controls/recent_files.h"
#include "app/exporting/export_memory.h"
#include "app/exporting/loop_seam.h"
#include "app/exporting/picture_frame.h"
#include "app/tasks/drawing_task.h"
#include "app/workspace/camera_menu.h"
#include "core/assets/movie_encoder.h"
#include "core/look/document.h"
#include "core/scene/fly_through.h"
#include "core/scene/level_cameras.h"
#include "core/scene/motion.h"
#include "viewport/passes/jitter.h"
#include "viewport/passes/still_renderer.h"
#include "viewport/view/view_pane.h"
#include "viewport/view/viewport.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace sward {
namespace {

constexpr QSize previewBounds(640, 360);
constexpr int fastestFps = 120;

/// A row of the form: one field that stretches, and a narrow pair beside it.
void addRow(QFormLayout &form, const QString &text, QWidget *field, const QList<QWidget *> &beside)
{
    constexpr int besideWidth = 220;
    auto *side = new QWidget(field->parentWidget());
    side->setFixedWidth(besideWidth);
    auto *pair = new QHBoxLayout(side);
    pair->setContentsMargins({});
    pair->setSpacing(6);
    for (QWidget *widget : beside)
        pair->addWidget(widget, qobject_cast<QLabel *>(widget) ? 0 : 1);
    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(field, 1);
    row->addWidget(side);
    auto *label = new QLabel(text, field->parentWidget());
    label->setBuddy(field);
    form.addRow(label, row);
}

template <class Field>
Field *makeField(const char *objectName, const QString &accessibleName, QWidget *parent)
{
    auto *field = new Field(parent);
    field->setObjectName(objectName);
    field->setAccessibleName(accessibleName);
    return field;
}

} // namespace

PicturePage::PicturePage(const ExportSources &sources, Worker &task, QWidget *parent)
    : ExportPage(sources, Qt::KeepAspectRatio, parent), m_task(task),
      m_camera(makeField<QComboBox>("exportCamera", tr("Camera"), this)),
      m_quality(makeField<QComboBox>("exportQuality", tr("Quality"), this))
{
    m_quality->addItems({tr("Low quality"), tr("Medium quality"), tr("High quality")});
    addRow(*m_form, tr("Ca&mera"), m_camera, {m_quality});
    buildSizeRow();
    buildFinishRow();
    buildLoopRows();
    m_column->setStretchFactor(m_picture, 1);
    m_picture->setMinimumHeight(120);

    for (QAbstractSpinBox *number : findChildren<QAbstractSpinBox *>())
        number->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    for (const QComboBox *choice : {m_camera, m_quality, m_format})
        connect(choice, &QComboBox::activated, this, &PicturePage::remember);
    for (const QSpinBox *number : {m_width, m_height, m_fps})
        connect(number, &QSpinBox::valueChanged, this, &PicturePage::remember);
    for (const QCheckBox *box : {m_refined, m_transparent})
        connect(box, &QCheckBox::toggled, this, &PicturePage::remember);
    connect(m_seconds, &QDoubleSpinBox::valueChanged, this, &PicturePage::remember);
    connect(m_seconds, &QDoubleSpinBox::valueChanged, this, &PicturePage::showChoices);
    connect(m_seconds, &QDoubleSpinBox::valueChanged, this, &PicturePage::refreshSoon);
    connect(m_camera, &QComboBox::activated, this, &PicturePage::refreshSoon);
    connect(m_quality, &QComboBox::activated, this, &PicturePage::refreshSoon);
    for (const ViewPane *pane : sources.viewport.panes())
        connect(pane, &ViewPane::cameraChanged, this, &PicturePage::refreshSoon);
    connect(&sources.viewport, &Viewport::viewLayoutChanged, this, &PicturePage::refreshSoon);
    connect(&sources.viewport, &Viewport::nearFadeChanged, this, &PicturePage::refreshSoon);
    connect(&m_preview, &Worker::failed, m_picture, &PictureFrame::setText);
}

void PicturePage::buildSizeRow()
{
    m_sizes = makeField<QComboBox>("exportSizes", tr("Size"), this);
    m_sizes->addItem(tr("Small"), QSize(640, 360));
    m_sizes->addItem("HD", QSize(1280, 720));
    m_sizes->addItem("Full HD", QSize(1920, 1080));
    m_sizes->addItem("4K", QSize(3840, 2160));
    m_sizes->addItem("8K", QSize(7680, 4320));
    m_sizes->addItem(tr("Square"), QSize(1080, 1080));
    m_sizes->addItem(tr("Portrait"), QSize(1080, 1920));
    m_sizes->setPlaceholderText(tr("Custom"));
    m_width = makeField<QSpinBox>("exportWidth", tr("Width"), this);
    m_height = makeField<QSpinBox>("exportHeight", tr("Height"), this);
    addRow(*m_form, tr("Si&ze"), m_sizes, {m_width, new QLabel("×", this), m_height});

    connect(m_sizes, &QComboBox::activated, this, [this] {
        const QSize size = m_sizes->currentData().toSize();
        m_width->setValue(size.width());
        m_height->setValue(size.height());
    });
    for (QSpinBox *side : {m_width, m_height}) {
        side->setRange(1, maxRenderSide);
        connect(side, &QSpinBox::valueChanged, this, [this] {
            m_sizes->setCurrentIndex(m_sizes->findData(QSize(m_width->value(), m_height->value())));
            refreshSoon();
        });
    }
}

void PicturePage::buildFinishRow()
{
    m_refined = makeField<QCheckBox>("exportRefined", tr("Refined"), this);
    m_refined->setToolTip(
        tr("Clean edges and soft shadows, as in the paused viewport. It takes many times as long."));
    m_transparent = makeField<QCheckBox>("exportTransparent", tr("Transparent"), this);
    m_transparent->setToolTip(tr("Leaves out the sky, the ground and the lens, for compositing. It needs the "
                                 "field view, and PNG, WebP, TIFF or EXR."));
    auto *row = new QHBoxLayout;
    row->setSpacing(16);
    for (QCheckBox *box : {m_refined, m_transparent}) {
        box->setText(box->accessibleName());
        row->addWidget(box);
    }
    row->addStretch();
    m_form->addRow(QString(), row);
    connect(m_transparent, &QCheckBox::clicked, this, &PicturePage::refreshSoon);
}

void PicturePage::buildLoopRows()
{
    m_firstLoopRow = m_form->rowCount();
    m_format = makeField<QComboBox>("exportFormat", tr("Format"), this);
    m_format->addItem(tr("MP4 movie"), "mp4");
    m_format->addItem(tr("Animated GIF"), "gif");
    m_format->addItem(tr("Numbered PNG frames"), "png");
    m_fps = makeField<QSpinBox>("exportFps", tr("Frames a second"), this);
    m_fps->setSuffix(tr(" fps"));
    addRow(*m_form, tr("&Format"), m_format, {m_fps});
    m_seconds = makeField<QDoubleSpinBox>("exportSeconds", tr("Length"), this);
    m_seconds->setRange(0.1, longestLoop);
    m_seconds->setSuffix(tr(" s"));
    addRow(*m_form, tr("&Length"), m_seconds, {});
    m_note = new QLabel(this);
    m_note->setProperty("role", "warning");
    m_note->setWordWrap(true);
    // It comes and goes while the artist types, and the fields must stay under the pointer.
    m_note->setMinimumHeight(2 * m_note->fontMetrics().lineSpacing() + 4);
    m_form->addRow(QString(), m_note);
    connect(m_format, &QComboBox::activated, this, [this] {
        showChoices();
        if (m_transparent->isChecked())
            refreshSoon();
    });
}

void PicturePage::setLoop(bool isLoop)
{
    m_isLoop = isLoop;
    if (isLoop)
        setHeading(tr("Loop"), tr("A movie whose last frame runs on into its first, with no seam."));
    else
        setHeading(tr("Picture"), tr("This moment of the look, as a PNG, JPEG, WebP or TIFF of up to 8K, or "
                                     "as an EXR of its light before the grade."));
    const QVariantMap last = m_sources.memory.value(memoryKey()).toMap();
    const QSize size = last.value("size", isLoop ? QSize(1280, 720) : QSize(3840, 2160)).toSize();
    const QScopedValueRollback recalling(m_isRecalling, true);
    listCameras();
    m_camera->setCurrentIndex(std::max(m_camera->findData(last["camera"].toString()), 0));
    m_quality->setCurrentIndex(last.value("quality", int(isLoop ? Quality::Medium : Quality::High)).toInt());
    m_refined->setChecked(last["refined"].toBool());
    m_transparent->setChecked(last["transparent"].toBool());
    m_width->setValue(size.width());
    m_height->setValue(size.height());
    m_format->setCurrentIndex(std::max(m_format->findData(last["format"]), 0));
    const bool hasNewLoop = ownLoop() > 0 && last["ownLoop"].toDouble() != ownLoop();
    m_seconds->setValue(hasNewLoop ? ownLoop() : last.value("seconds", usualLoop).toDouble());
    showChoices();
    m_fps->setValue(last.value("fps", 25).toInt());
    refreshSoon();
}

void PicturePage::remember()
{
    if (m_isRecalling)
        return;
    m_sources.memory.setValue(memoryKey(), QVariantMap{{"camera", m_camera->currentData()},
                                                       {"quality", m_quality->currentIndex()},
                                                       {"size", QSize(m_width->value(), m_height->value())},
                                                       {"format", extension()},
                                                       {"seconds", m_seconds->value()},
                                                       {"ownLoop", ownLoop()},
                                                       {"refined", m_refined->isChecked()},
                                                       {"transparent", m_transparent->isChecked()},
                                                       {"fps", m_fps->value()}});
}

double PicturePage::ownLoop() const
{
    return std::max(loopLength(*m_sources.document.snapshot()), lastKeySeconds(m_sources.document.look()));
}

QString PicturePage::loopNotes() const
{
    const Recording wanted = recording();
    QStringList notes{describeCameraJump(m_sources.document.look(), wanted), m_codeJump};
    if (const QSize size = movieFrameSize("loop." + extension(), wanted.request.size);
        size != wanted.request.size)
        notes.append(
            tr("An MP4 has even sides, so it will be %1 × %2.").arg(size.width()).arg(size.height()));
    notes.removeAll(QString());
    return notes.join(u' ');
}

void PicturePage::showChoices()
{
    const QString sample = "loop." + extension();
    const QString missing = isMoviePath(sample) ? missingFfmpegNote() : QString();
    m_note->setText(missing.isEmpty() ? loopNotes() : missing);
    const SnapshotPtr snapshot = m_sources.document.snapshot();
    const FrameRequest request = recording().request;
    m_refined->setEnabled(canRefine(*snapshot, request));
    m_transparent->setEnabled(!isMoviePath(sample) && request.view == ViewKind::Field &&
                              !snapshot->library->isStandalone);
    m_fps->setRange(1, isGifPath(sample) ? int(fastestGifFps) : fastestFps);
    for (int row = m_firstLoopRow; row < m_form->rowCount(); ++row)
        m_form->setRowVisible(row, m_isLoop);
    setReady(missing.isEmpty());
}

void PicturePage::listCameras()
{
    const QVariant chosen = m_camera->currentData();
    m_camera->clear();
    m_camera->addItem(tr("As in the viewport"), QString());
    if (namesFlyThrough(m_sources.document.look(), flyThroughName))
        m_camera->addItem(cameraTitle(flyThroughName), QString(flyThroughName));
    for (const QString &name : m_sources.document.look().cameras.keys())
        m_camera->addItem(cameraTitle(name), name);
    m_camera->setCurrentIndex(std::max(m_camera->findData(chosen), 0));
}

void PicturePage::refresh()
{
    listCameras();
    showChoices();
    if (m_picture->picture().isNull())
        m_picture->setText(tr("Rendering a preview…"));
    Recording shrunk = recording();
    QSize &size = shrunk.request.size;
    emit m_sources.viewport.exportSizeChosen(size);
    size = size.scaled(previewBounds * devicePixelRatio(), Qt::KeepAspectRatio).expandedTo({1, 1});
    const auto render = [this, shrunk, snapshot = m_sources.document.wholeSnapshot()](DrawingTask &task) {
        const QImage picture = task.renderer().render(*snapshot.get(), shrunk.request);
        task.deliver([this, picture] { m_picture->setPicture(picture); });
        task.deliver([this, jump = describeCodeJump(task.renderer(), *snapshot.get(), shrunk)] {
            m_codeJump = jump;
            showChoices();
        });
    };
    m_preview.start(DrawingTask::of(render));
}

QString PicturePage::extension() const
{
    return m_isLoop ? m_format->currentData().toString() : "png";
}

Recording PicturePage::recording() const
{
    const FrameRequest shown = m_sources.viewport.requestFor(m_sources.viewport.mainPane());
    const QString camera = m_camera->currentData().toString();
    Recording recording;
    FrameRequest &request = recording.request;
    request.camera =
        camera.isEmpty() ? shown.camera : camerasOf(*m_sources.document.snapshot()).value(camera);
    request.view = camera.isEmpty() ? shown.view : cameraView(camera, request.camera);
    request.nearFade = camera.isEmpty() ? m_sources.viewport.nearFadeOf(shown.camera) : 0;
    request.size = {m_width->value(), m_height->value()};
    request.quality = Quality(std::max(m_quality->currentIndex(), 0));
    request.isTransparent = m_transparent->isEnabled() && m_transparent->isChecked();
    recording.samples = m_refined->isChecked() ? refinedSamples : 1;
    if (m_isLoop) {
        recording.fps = m_fps->value();
        recording.spanLoop(m_seconds->value());
    } else {
        request.seconds = shown.seconds;
        request.phaseOffsets = shown.phaseOffsets;
        request.walkerDrags = shown.walkerDrags;
    }
    const QString name = camera.isEmpty() ? m_sources.viewport.mainPane().cameraName() : camera;
    recording.flies = namesFlyThrough(m_sources.document.look(), name);
    if (recording.flies)
        request.camera = flyThroughAt(*m_sources.document.snapshot(), request.seconds);
    return recording;
}

QStringList PicturePage::askPaths(int frames)
{
    const QString usualFolder = workingFolder(m_sources.document);
    const QDir folder(m_sources.memory.value("pictureFolder", usualFolder).toString());
    const QString filter = m_isLoop ? QString("%1 (*.%2)").arg(m_format->currentText(), extension())
                                    : tr("Pictures (*.png *.jpg *.jpeg *.webp *.tif *.tiff *.exr)");
    const QString path = askSavePath(
        this, tr("Export To"), folder.filePath(fileStem(m_sources.document) + '.' + extension()), filter);
    if (path.isEmpty())
        return {};
    const QFileInfo file(path);
    m_sources.memory.setValue("pictureFolder", file.path());
    if (!m_isLoop || isMoviePath(path))
        return {path};

    QStringList paths;
    for (int frame = 0; frame < frames; ++frame)
        paths.append(file.dir().filePath(file.completeBaseName() + QString::asprintf("-%04d.png", frame)));
    const auto taken = std::ranges::find_if(paths, qOverload<const QString &>(&QFileInfo::exists));
    const bool isKept =
        taken != paths.end() &&
        ask(this, tr("Replace “%1” and the frames after it?").arg(QFileInfo(*taken).fileName()), {},
            {tr("&Replace"), tr("Cancel")}) != 0;
    return isKept ? QStringList() : paths;
}

void PicturePage::run()
{
    Recording wanted = recording();
    wanted.paths = askPaths(wanted.frames);
    if (wanted.paths.isEmpty())
        return;
    const auto render = [this, wanted, snapshot = m_sources.document.wholeSnapshot()](DrawingTask &task) {
        const auto progress = [&](double share) {
            return wanted.frames * wanted.samples > 1 ? task.progress(share) : task.isWanted();
        };
        QString place = QDir::toNativeSeparators(wanted.paths.first());
        if (wanted.paths.size() > 1)
            place += " … " + QFileInfo(wanted.paths.last()).fileName();
        record(task.renderer(), *snapshot.get(), wanted, progress, [&](const StagingFolder &files) {
            task.commit([&] {
                const QString message = withBackups(tr("Exported to %1").arg(place), files.commit());
                task.deliver([this, message] { emit announced(message); });
            });
        });
    };
    m_task.start(DrawingTask::of(render));
}

} // namespace sward
