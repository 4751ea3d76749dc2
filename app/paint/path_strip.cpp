#include "app/paint/path_strip.h"

#include "app/paint/path_tool.h"
#include "core/look/document.h"
#include "core/modules/translated.h"
#include "viewport/view/viewport.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

namespace sward {

PathStrip::PathStrip(Document &document, Viewport &viewport, QWidget *parent)
    : ToolStrip(tr("P&aths"), "path", tr("Draw paths and rivers on the ground"), parent),
      m_document(document), m_viewport(viewport), m_tool(new PathTool(document, &viewport)),
      m_parameters(new QComboBox(this))
{
    m_parameters->setAccessibleName(tr("What to draw"));
    m_parameters->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    row().addWidget(m_parameters);
    m_needChoice = {addButton(tr("New"), tr("Start another with the next click. Escape does too."),
                              [this] { m_tool->dropChoice(); }),
                    addButton(tr("Reverse"), tr("Turn it around, which swaps a river’s banks."),
                              [this] { m_tool->reverseChosenPath(); }),
                    addButton(tr("Remove Point"),
                              tr("Remove the chosen point. Delete does too, and so does Ctrl with a click."),
                              [this] { m_tool->removeChosenPoint(); })};
    m_clear = addButton(tr("Clear"), tr("Remove them all."),
                        [this] { m_document.setValue(m_parameters->currentData().toString(), ""); });
    row().addWidget(new QLabel(tr("Click to add a point."), this), 1);
    for (const auto &[key, button] :
         {std::pair(Qt::Key_Escape, m_needChoice.first()), {Qt::Key_Delete, m_needChoice.last()}}) {
        auto *shortcut =
            new QShortcut(key, &viewport, button, &QPushButton::click, Qt::WidgetWithChildrenShortcut);
        shortcut->setEnabled(false);
        connect(action(), &QAction::toggled, shortcut, &QShortcut::setEnabled);
    }

    viewport.addTool(m_tool);
    connect(m_tool, &PathTool::announced, this, &PathStrip::announced);
    connect(m_tool, &PathTool::choiceChanged, this, &PathStrip::updateTool);
    connect(m_parameters, &QComboBox::currentIndexChanged, this, &PathStrip::updateTool);
    connect(action(), &QAction::toggled, this, &PathStrip::updateTool);
    connect(&document, &Document::changed, this, &PathStrip::listPaths);
    listPaths();
}

void PathStrip::edit(const QString &parameter)
{
    m_parameters->setCurrentIndex(m_parameters->findData(parameter));
    action()->setChecked(true);
}

void PathStrip::listPaths()
{
    const LibraryPtr library = m_document.snapshot()->library;
    if (std::exchange(m_listed, library) != library) {
        const QSignalBlocker blocker(m_parameters);
        const QVariant chosen = m_parameters->currentData();
        m_parameters->clear();
        for (const Parameter &parameter : library->parameters) {
            if (parameter.imageUse == ImageUse::Path)
                m_parameters->insertItem(0, translated(parameter.card), parameter.name);
        }
        m_parameters->setCurrentIndex(std::max(m_parameters->findData(chosen), 0));
        action()->setEnabled(m_parameters->count() > 0);
        action()->setChecked(isOn() && action()->isEnabled());
    }
    if (isOn())
        updateTool();
}

void PathStrip::updateTool()
{
    const QString parameter = m_parameters->currentData().toString();
    m_tool->setParameter(isOn() ? parameter : QString());
    for (QPushButton *button : std::as_const(m_needChoice))
        button->setEnabled(m_tool->hasChoice());
    m_clear->setEnabled(m_document.snapshot()->images.contains(parameter));
    m_viewport.updateOverlays();
}

} // namespace sward
