#include "app/layers/layers_panel.h"

#include "app/controls/dialogs.h"
#include "app/controls/search_list.h"
#include "app/controls/tool_button.h"
#include "app/layers/layer_list.h"
#include "app/theme/theme.h"
#include "core/glsl/built_ins.h"
#include "core/look/document.h"
#include "core/look/layer_edits.h"
#include "core/scene/layers.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace sward {
namespace {

QList<LayerRow> rowsOf(const Snapshot &snapshot)
{
    QList<LayerRow> rows;
    if (snapshot.library->isStandalone)
        return rows;
    const QList<AddedLayer> &added = snapshot.look.graph.layers;
    for (const Layer &layer : layersOf(snapshot)) {
        const AddedLayer state =
            added.value(std::ranges::find(added, layer.id, &AddedLayer::id) - added.begin());
        rows.append({layer.id, layer.title(), layer.isAdded, layer.isOn, state.hidden, state.solo});
    }
    return rows;
}

qsizetype positionOf(const Look &look, const QString &id)
{
    return std::ranges::find(look.graph.layers, id, &AddedLayer::id) - look.graph.layers.begin();
}

} // namespace

LayersPanel::LayersPanel(Document &document, QMenu *species, QWidget *parent)
    : QWidget(parent), m_document(document), m_list(new LayerList(this)), m_species(species),
      m_menu(new QMenu(tr("&Layers"), this))
{
    addCommands();
    layOut();
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this,
            [this](QPoint point) { m_menu->popup(m_list->viewport()->mapToGlobal(point)); });
    connect(m_list, &LayerList::picked, this, &LayersPanel::pick);
    connect(m_list, &LayerList::hideToggled, this, &LayersPanel::toggleHidden);
    connect(m_list, &LayerList::soloToggled, this, &LayersPanel::toggleSolo);
    connect(m_list, &LayerList::moved, this, &LayersPanel::moveLayer);
    connect(m_list, &LayerList::renamed, this, [this](const QString &id, const QString &name) {
        change(tr("Rename Layer"), id, [&](AddedLayer &layer) { layer.name = name; });
    });
    connect(&document, &Document::changed, this, [this] { follow(true); });
    // Or a layer that only one of the two looks has would count as added or deleted, and draw the inspector
    // to it.
    connect(&document, &Document::aboutToBeReplaced, this, [this] {
        m_list->setRows({});
        noteSelection();
    });
    follow(false);
}

void LayersPanel::select(const QString &id)
{
    m_list->select(id);
    noteSelection();
}

QAction *LayersPanel::addCommand(const QString &text, const QString &icon, const QKeySequence &key,
                                 const Test &applies, const std::function<void()> &act)
{
    auto *action = new QAction(text, this);
    action->setData(icon);
    action->setShortcut(key);
    action->setShortcutContext(Qt::WidgetShortcut);
    if (act)
        connect(action, &QAction::triggered, this, act);
    m_list->addAction(action);
    m_menu->addAction(action);
    m_commands.append({action, applies});
    return action;
}

void LayersPanel::addCommands()
{
    const Test isAdded = &LayerRow::isAdded;
    const auto addMove = [this](const QString &text, const QString &icon, Qt::Key key, int rows) {
        addCommand(
            text, icon, Qt::CTRL | key,
            [this, rows](const LayerRow &layer) { return canMove(layer.id, rows); },
            [this, rows] { moveLayer(m_selected, rows); });
    };
    m_menu->addMenu(m_species);
    m_menu->addSeparator();
    addCommand(
        tr("&Paint Where It Grows"), "brush", {},
        [this](const LayerRow &) { return !paintedMap().isEmpty(); },
        [this] { emit paintRequested(paintedMap()); });
    m_growth = addCommand(tr("Show &Growth"), "growth", {},
                          [this](const LayerRow &) { return m_list->count() > 0; }, {});
    addCommand(
        tr("Edit G&LSL"), "code", Qt::Key_F12, [](const LayerRow &layer) { return !layer.id.isEmpty(); },
        [this] { showSource(); });
    addCommand(tr("Save as Sp&ecies…"), {}, {}, isAdded, [this] { emit saveRequested(m_selected); });
    m_menu->addSeparator();
    m_hide = addCommand(tr("&Hide"), {}, Qt::Key_H, isAdded, [this] { toggleHidden(m_selected); });
    m_solo = addCommand(tr("&Solo"), {}, Qt::Key_S, isAdded, [this] { toggleSolo(m_selected); });
    for (QAction *action : {m_growth, m_hide, m_solo})
        action->setCheckable(true);
    m_menu->addSeparator();
    addMove(tr("Move &Up"), "up", Qt::Key_Up, -1);
    addMove(tr("Move Do&wn"), "down", Qt::Key_Down, 1);
    addCommand(tr("&Rename"), {}, Qt::Key_F2, isAdded, [this] {
        parentWidget()->show(); // Its dock may be closed.
        m_list->editItem(m_list->currentItem());
    });
    addCommand(
        tr("Dupli&cate"), "duplicate", Qt::CTRL | Qt::Key_D,
        [this](const LayerRow &layer) { return layer.isAdded && hasRoom(); }, [this] { duplicate(); });
    addCommand(tr("&Delete"), "trash", QKeySequence::Delete, isAdded, [this] { remove(); });
}

void LayersPanel::layOut()
{
    auto *heading = new QLabel(tr("Layers"), this);
    heading->setProperty("role", "heading");
    auto *add = new QToolButton(this);
    add->setObjectName("addLayer");
    add->setText(tr("Add"));
    add->setIcon(theme::icon("add"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setMenu(m_species);
    add->setPopupMode(QToolButton::InstantPopup);
    add->setToolTip(tr("Add a layer of a species. A look holds up to %1.").arg(mostAddedLayers));
    connect(m_species->menuAction(), &QAction::enabledChanged, add, &QWidget::setEnabled);
    auto *top = new QHBoxLayout;
    top->setContentsMargins(8, 0, 4, 2);
    top->addWidget(heading, 1);
    top->addWidget(add);

    auto *buttons = new QHBoxLayout;
    buttons->setContentsMargins(4, 3, 4, 4);
    buttons->setSpacing(2);
    for (QAction *action : m_list->actions()) {
        const QString icon = action->data().toString();
        if (icon.isEmpty())
            continue;
        if (icon == u"up")
            buttons->addStretch();
        QToolButton *button = makeToolButton(icon, captionOf(*action), this);
        button->setCheckable(action->isCheckable());
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::toggled, button, &QToolButton::setChecked);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        button->setFocusPolicy(Qt::NoFocus);
        buttons->addWidget(button);
    }

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_list, 1);
    column->addLayout(buttons);
}

void LayersPanel::follow(bool selectsNewcomer)
{
    const QList<LayerRow> former = m_list->rows();
    const QList<LayerRow> rows = rowsOf(*m_document.snapshot());
    QList<LayerRow> newcomers = rows;
    newcomers.removeIf(
        [&](const LayerRow &row) { return std::ranges::count(former, row.id, &LayerRow::id) > 0; });
    const qsizetype formerRow = m_list->currentRow();
    m_list->setRows(rows);
    if (selectsNewcomer && newcomers.size() == 1)
        m_list->select(newcomers.first().id);
    else if (!m_selected.isEmpty() && m_list->selected().id.isEmpty())
        m_list->select(rows.value(std::min(formerRow, rows.size() - 1)).id);
    m_list->selected().id == m_selected ? noteSelection() : pick();
}

void LayersPanel::noteSelection()
{
    const LayerRow layer = m_list->selected();
    const bool isNew = std::exchange(m_selected, layer.id) != layer.id;
    for (const auto &[action, applies] : std::as_const(m_commands))
        action->setEnabled(applies(layer));
    m_hide->setChecked(layer.hidden);
    m_solo->setChecked(layer.solo);
    m_species->menuAction()->setEnabled(hasRoom());
    if (isNew)
        emit selectionChanged(m_selected, paintedMap());
}

void LayersPanel::pick()
{
    noteSelection();
    if (const QString parameter = firstParameter(); !parameter.isEmpty())
        emit cardsRequested(parameter);
}

bool LayersPanel::hasRoom() const
{
    return m_list->count() > 0 && m_document.look().graph.layers.size() < mostAddedLayers;
}

bool LayersPanel::canMove(const QString &id, int rows) const
{
    const qsizetype count = m_document.look().graph.layers.size();
    const qsizetype position = positionOf(m_document.look(), id);
    return position < count && position + rows >= 0 && position + rows < count;
}

QString LayersPanel::firstParameter() const
{
    const ShaderLibrary &library = *m_document.snapshot()->library;
    if (library.layers.contains(m_selected))
        return library.parameters
            .value(std::ranges::find(library.parameters, m_selected, &Parameter::group) -
                   library.parameters.begin())
            .name;
    const QHash<QString, Role> roles{
        {"blades", Role::BladeDensity}, {"cards", Role::CutoutMode}, {"blooms", Role::FlowerSize}};
    const Parameter *parameter =
        roles.contains(m_selected) ? parameterOf(library, roles[m_selected]) : nullptr;
    return parameter ? parameter->name : QString();
}

QString LayersPanel::paintedMap() const
{
    const ShaderLibrary &library = *m_document.snapshot()->library;
    const bool isGrass = m_selected == u"blades" || m_selected == u"cards";
    const QString name = isGrass ? nameOf(library, Role::PaintDensity) : nameOf(m_selected, Role::LayerPaint);
    return !m_selected.isEmpty() && library.parameter(name) ? name : QString();
}

void LayersPanel::change(const QString &undoText, const QString &id,
                         const std::function<void(AddedLayer &)> &edit)
{
    m_document.edit(undoText, [&](Look &look) {
        if (const qsizetype position = positionOf(look, id); position < look.graph.layers.size())
            edit(look.graph.layers[position]);
    });
}

void LayersPanel::toggleHidden(const QString &id)
{
    const Look &look = m_document.look();
    const bool hides = !look.graph.layers.value(positionOf(look, id)).hidden;
    change(hides ? tr("Hide Layer") : tr("Show Layer"), id, [&](AddedLayer &layer) {
        layer.hidden = hides;
        layer.solo &= !hides; // A solo would keep it in the picture.
    });
}

void LayersPanel::toggleSolo(const QString &id)
{
    change(tr("Solo Layer"), id, [](AddedLayer &layer) { layer.solo = !layer.solo; });
}

void LayersPanel::moveLayer(const QString &id, int rows)
{
    if (!canMove(id, rows))
        return;
    m_document.edit(tr("Move Layer"), [&](Look &look) {
        const qsizetype position = positionOf(look, id);
        look.graph.layers.move(position, position + rows);
    });
}

void LayersPanel::duplicate()
{
    const SnapshotPtr snapshot = m_document.wholeSnapshot().get();
    attempt(this, [&] {
        m_document.edit(tr("Duplicate Layer"),
                        [&](Look &look) { duplicateLayer(look, *snapshot, m_selected); });
    });
}

void LayersPanel::remove()
{
    m_document.finishParsing();
    const LibraryPtr library = m_document.snapshot()->library;
    m_document.edit(tr("Delete Layer"), [&](Look &look) { removeLayer(look, *library, m_selected); });
}

void LayersPanel::showSource()
{
    const LibraryPtr library = m_document.snapshot()->library;
    if (m_list->selected().isAdded)
        emit sourceRequested({layerModule(m_selected), 1});
    else if (const Parameter *parameter = library->parameter(firstParameter()))
        emit sourceRequested(parameter->place);
}

} // namespace sward
