#include "app/compare/sheet_dialog.h"

#include "app/controls/dialogs.h"
#include "app/controls/recent_files.h"
#include "app/tasks/drawing_task.h"
#include "app/tasks/progress_dialog.h"
#include "core/assets/contact_sheet.h"
#include "core/assets/image_file.h"
#include "core/faults/input_error.h"
#include "core/files/staging_folder.h"
#include "core/look/document.h"
#include "core/look/layer_titles.h"
#include "core/look/preset_store.h"
#include "core/look/values.h"
#include "core/modules/role_table.h"
#include "core/modules/translated.h"
#include "viewport/passes/still_renderer.h"
#include "viewport/view/viewport.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QSpinBox>

namespace sward {
namespace {

constexpr QSize cellSize(480, 270);
constexpr auto snapshotsSubject = "snapshots";
constexpr auto sweepSubject = "sweep";

} // namespace

SheetDialog::SheetDialog(const Document &document, const Viewport &viewport, const PresetStore &presets,
                         QList<NamedSnapshot> snapshots, QWidget *parent)
    : QDialog(parent), m_document(document), m_viewport(viewport), m_presets(presets),
      m_snapshots(std::move(snapshots)), m_subject(new QComboBox(this)), m_parameter(new QComboBox(this)),
      m_steps(new QSpinBox(this))
{
    setWindowTitle(tr("Contact Sheet"));
    setMinimumWidth(380);
    if (!m_snapshots.isEmpty())
        m_subject->addItem(tr("The snapshots, and the look as it is now"), snapshotsSubject);
    m_subject->addItem(tr("Every wind preset"), "wind");
    m_subject->addItem(tr("Every color preset"), "color");
    m_subject->addItem(tr("Every cloud preset"), "clouds");
    m_subject->addItem(tr("One parameter, over its range"), sweepSubject);

    const SnapshotPtr snapshot = document.snapshot();
    for (const Parameter &parameter : snapshot->library->parameters)
        if (canSweep(parameter) && isActive(parameter, snapshot->values))
            m_parameter->addItem(
                tr("%1: %2").arg(ownerTitle(snapshot->look.graph, parameter), translated(parameter.label)),
                parameter.name);
    m_parameter->setCurrentIndex(
        std::max(m_parameter->findData(nameOf(*snapshot->library, Role::WindStrength)), 0));
    m_parameter->setMaxVisibleItems(20);
    m_steps->setRange(2, 36);
    m_steps->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    m_steps->setValue(6);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("Write…"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *form = new QFormLayout(this);
    form->addRow(tr("&Show"), m_subject);
    form->addRow(tr("&Parameter"), m_parameter);
    form->addRow(tr("S&teps"), m_steps);
    form->addRow(buttons);
    form->setSizeConstraint(QLayout::SetFixedSize);
    const auto showSweep = [this, form] {
        form->setRowVisible(m_parameter, m_subject->currentData() == sweepSubject);
        form->setRowVisible(m_steps, m_subject->currentData() == sweepSubject);
    };
    connect(m_subject, &QComboBox::currentIndexChanged, this, showSweep);
    showSweep();
}

QString SheetDialog::run()
{
    QList<Variant> looks;
    if (exec() != Accepted || !attempt(parentWidget(), [&] { looks = variants(); }))
        return {};
    const QString path =
        askSavePath(parentWidget(), windowTitle(), QDir(workingFolder(m_document)).filePath("sheet.png"),
                    tr("Pictures (*.png *.jpg *.jpeg)"));
    if (path.isEmpty())
        return {};

    FrameRequest request = m_viewport.requestFor(m_viewport.mainPane());
    request.size = cellSize;
    QList<SheetCell> cells;
    const auto render = [looks, request, &cells](DrawingTask &task) {
        SnapshotBuilder builder;
        for (qsizetype done = 0; done < looks.size() && task.progress(double(done) / double(looks.size()));
             ++done) {
            const SheetCell cell{looks[done].label,
                                 task.renderer().render(*builder.build(looks[done].look), request)};
            task.deliver([&cells, cell] { cells.append(cell); });
        }
    };
    const bool rendered =
        runWithProgress(parentWidget(), tr("Rendering the sheet…"), DrawingTask::of(render));
    QString message;
    const auto write = [&] {
        const StagingFolder staging({path});
        staging.write(0, encodeImage(composeSheet(cells), path));
        message = withBackups(tr("Wrote %1").arg(QDir::toNativeSeparators(path)), staging.commit());
    };
    return rendered && attempt(parentWidget(), write) ? message : QString();
}

QList<Variant> SheetDialog::variants() const
{
    const SnapshotPtr now = m_document.snapshot();
    const QString subject = m_subject->currentData().toString();
    QList<Variant> looks;
    if (subject == sweepSubject) {
        const Parameter *parameter = now->library->parameter(m_parameter->currentData().toString());
        if (!parameter)
            throw InputError(tr("This look has no parameter to sweep."));
        looks = sweepVariants(now->look, *parameter, m_steps->value());
    } else if (subject == snapshotsSubject) {
        for (const auto &[title, snapshot] : m_snapshots)
            looks.append({title, snapshot->look});
        if (!haveSameContent(looks.last().look, now->look))
            looks.append({tr("Now"), now->look});
    } else {
        for (const PresetEntry &entry : m_presets.entries()) {
            if (entry.kind != subject)
                continue;
            looks.append({entry.title, now->look});
            applyPreset(looks.last().look, *now->library, openPreset(entry.path));
        }
    }
    return looks;
}

} // namespace sward
