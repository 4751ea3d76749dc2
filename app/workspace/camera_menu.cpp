#include "app/workspace/camera_menu.h"

#include "app/controls/dialogs.h"
#include "app/controls/popup.h"
#include "app/controls/slider.h"
#include "app/theme/theme.h"
#include "app/workspace/camera_guides.h"
#include "app/workspace/field_edge.h"
#include "app/workspace/flight_hint.h"
#include "core/look/document.h"
#include "core/scene/fly_through.h"
#include "viewport/view/view_pane.h"
#include "viewport/view/viewport.h"

#include <QInputDialog>
#include <QSettings>

namespace sward {
namespace {

/// The cameras that every look has, by name, with their titles.
QList<std::pair<QString, QString>> standardTitles()
{
    return {{"default", CameraMenu::tr("Default")},
            {"ground", CameraMenu::tr("Ground Level")},
            {"overview", CameraMenu::tr("Overview")},
            {"closeup", CameraMenu::tr("Close-up")},
            {"topdown", CameraMenu::tr("From Above")}};
}

QString nameOf(const QString &typed)
{
    for (const auto &[standard, title] : standardTitles())
        if (title.compare(typed, Qt::CaseInsensitive) == 0)
            return standard;
    return typed;
}

} // namespace

QString cameraTitle(const QString &name)
{
    for (const auto &[standard, title] : standardTitles())
        if (standard == name)
            return title;
    return name == flyThroughName ? CameraMenu::tr("Fly-through") : name;
}

ViewKind cameraView(const QString &name, const Camera &camera)
{
    const bool fromAbove =
        name == "topdown" || (name != "default" && camera.orthographic && camera.pitch == 90);
    return fromAbove ? ViewKind::TopDown : ViewKind::Field;
}

CameraMenu::CameraMenu(Document &document, Viewport &viewport, QWidget *parent)
    : QMenu(tr("&Camera"), parent), m_document(document), m_viewport(viewport),
      m_button(new QAction(theme::icon("camera"), {}, this)), m_endOfList(addSeparator()),
      m_edge(new FieldEdge(document, viewport)), m_guides(new CameraGuides(viewport, this))
{
    addViewCommand(tr("&Reset View"), Qt::Key_Home, [this] { m_viewport.resetCameras(); });
    m_frameAll =
        addViewCommand(tr("&Frame All"), Qt::Key_F, [this] { m_viewport.frameAll(activePane().view()); });
    addAction(tr("&Save Camera…"), this, &CameraMenu::saveCamera);
    m_deleteMenu = addMenu(tr("&Delete Camera"));
    addSeparator();
    m_fieldOfView = addAction(tr("Field of &View…"), this, &CameraMenu::askFieldOfView);
    m_orthographic = addViewCommand(tr("&Orthographic"), Qt::Key_5, [this] {
        ViewPane &field = m_viewport.pane(ViewKind::Field);
        Camera camera = field.camera();
        camera.orthographic = !camera.orthographic;
        field.setCamera(camera);
    });
    m_orthographic->setCheckable(true);
    addSeparator();
    addMenu(m_guides);
    m_nearFade = addAid(tr("Fade &Near Blades"), "view/nearFade");
    m_showsEdge = addAid(tr("Show the Field’s &Edge"), "view/fieldEdge");
    new FlightHint(viewport);
    connect(this, &QMenu::aboutToShow, this, &CameraMenu::listCameras);

    m_button->setToolTip(tr("The look’s cameras"));
    connect(&viewport, &Viewport::viewLayoutChanged, this, &CameraMenu::follow);
    for (const ViewPane *pane : viewport.panes())
        connect(pane, &ViewPane::cameraChanged, this, &CameraMenu::follow);
    connect(&document, &Document::shownChanged, this, &CameraMenu::follow);
    connect(&document, &Document::replaced, this, &CameraMenu::follow);
    connect(m_guides, &CameraGuides::framingChanged, this, &CameraMenu::follow);
    follow();
}

QAction *CameraMenu::addViewCommand(const QString &text, Qt::Key key, const std::function<void()> &run)
{
    QAction *action = addAction(text, key, this, run);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_viewport.addAction(action);
    return action;
}

QAction *CameraMenu::addAid(const QString &text, const char *settingsKey)
{
    QAction *action = addAction(text);
    action->setCheckable(true);
    action->setChecked(QSettings().value(settingsKey, true).toBool());
    connect(action, &QAction::toggled, this, [this, settingsKey](bool isOn) {
        QSettings().setValue(settingsKey, isOn);
        follow();
    });
    return action;
}

void CameraMenu::follow()
{
    const SnapshotPtr snapshot = m_document.shownSnapshot();
    const bool hasCamera = !snapshot->library->isStandalone;
    const bool showsField = hasCamera && m_viewport.viewLayout() != ViewLayout::TopDown;
    const bool isOrthographic = m_viewport.pane(ViewKind::Field).camera().orthographic;
    m_guides->setAvailable(hasCamera);
    m_frameAll->setEnabled(hasCamera);
    m_orthographic->setEnabled(showsField);
    m_orthographic->setChecked(isOrthographic);
    m_fieldOfView->setEnabled(showsField && !isOrthographic);
    // A guide promises what the export will hold, and that has every blade.
    m_nearFade->setEnabled(m_fieldOfView->isEnabled() && !m_guides->isFraming());
    m_viewport.setNearFade(m_nearFade->isChecked() && !m_guides->isFraming());
    m_showsEdge->setEnabled(hasCamera && !snapshot->level); // A level shows where it ends.
    m_edge->setShown(m_showsEdge->isEnabled() && m_showsEdge->isChecked());
    nameButton();
}

void CameraMenu::askFieldOfView()
{
    ViewPane &field = m_viewport.pane(ViewKind::Field);
    auto *slider = new Slider(tr("Field of view"), 5, 120, Camera().fov, "°");
    slider->setMinimumWidth(240);
    slider->setValue(field.camera().fov);
    connect(slider, &Slider::edited, &field, [&field](double degrees) {
        Camera camera = field.camera();
        camera.fov = degrees;
        field.setCamera(camera);
    });
    auto *popup = new Popup(slider, parentWidget());
    connect(popup, &Popup::closed, &field,
            [&field, camera = field.camera(), name = field.cameraName()](bool accepted) {
                if (!accepted)
                    field.setCamera(camera, name);
            });
    popup->showAt({field.mapToGlobal(QPoint(8, 4)), QSize(1, 1)});
}

void CameraMenu::listCameras()
{
    qDeleteAll(std::exchange(m_listed, {}));
    m_deleteMenu->clear();

    QStringList own = m_document.look().cameras.keys();
    QStringList standard;
    for (const auto &camera : standardTitles())
        if (own.removeOne(camera.first))
            standard.append(camera.first);
    if (namesFlyThrough(m_document.look(), flyThroughName))
        standard.append(flyThroughName);

    for (const QString &name : standard + own) {
        auto *action = new QAction(withoutMnemonics(cameraTitle(name)), this);
        action->setCheckable(true);
        action->setChecked(std::ranges::any_of(m_viewport.panes(), [&](const ViewPane *pane) {
            return pane->isVisible() && pane->cameraName() == name;
        }));
        connect(action, &QAction::triggered, this, [this, name] { goTo(name); });
        m_listed.append(action);
    }
    insertActions(m_endOfList, m_listed);

    for (const QString &name : std::as_const(own))
        m_deleteMenu->addAction(withoutMnemonics(name), this, [this, name] {
            m_document.edit(tr("Delete Camera"), [name](Look &look) { look.cameras.remove(name); });
        });
    m_deleteMenu->setEnabled(!own.isEmpty());
}

void CameraMenu::nameButton()
{
    const QString name = m_viewport.mainPane().cameraName();
    const QString title = name.isEmpty() ? tr("Free") : cameraTitle(name);
    m_button->setIconText(fontMetrics().elidedText(title, Qt::ElideRight, 110));
}

void CameraMenu::goTo(const QString &name)
{
    const ViewKind view = cameraView(name, m_document.look().cameras.value(name));
    if (m_viewport.pane(view).isHidden())
        m_viewport.setViewLayout(view == ViewKind::Field ? ViewLayout::Field : ViewLayout::TopDown);
    m_viewport.useCamera(view, name);
}

void CameraMenu::saveCamera()
{
    ViewPane &pane = activePane();
    const QMap<QString, Camera> cameras = m_document.look().cameras;
    const QString shot = "Shot %1"; // Not translated: it goes into the file.
    int number = 1;
    while (cameras.contains(shot.arg(number)))
        ++number;
    QStringList choices{shot.arg(number)};
    for (const auto &[name, camera] : cameras.asKeyValueRange())
        if (cameraView(name, camera) == pane.view())
            choices.append(cameraTitle(name));

    bool accepted = false;
    const QString name = nameOf(QInputDialog::getItem(parentWidget(), tr("Save Camera"),
                                                      tr("Name the view, or pick a camera to replace:"),
                                                      choices, 0, true, &accepted)
                                    .simplified());
    if (!accepted || name.isEmpty())
        return;

    Camera camera = pane.camera();
    if (pane.view() == ViewKind::TopDown) {
        camera.yaw = camera.pitch = 90;
        camera.orthographic = true;
    }
    m_document.edit(tr("Save Camera"), [name, camera](Look &look) { look.cameras.insert(name, camera); });
    m_viewport.useCamera(pane.view(), name);
}

ViewPane &CameraMenu::activePane() const
{
    ViewPane &topDown = m_viewport.pane(ViewKind::TopDown);
    return m_viewport.focusWidget() == &topDown && topDown.isVisible() ? topDown : m_viewport.mainPane();
}

} // namespace sward
