#include "app/editor/module_tabs.h"

#include "app/controls/dialogs.h"
#include "app/controls/search_list.h"
#include "app/controls/tool_button.h"
#include "app/editor/code_view.h"
#include "app/editor/module_editor.h"
#include "app/theme/theme.h"
#include "core/glsl/built_ins.h"
#include "core/look/document.h"
#include "core/look/layer_titles.h"
#include "core/look/look_file.h"
#include "core/modules/translated.h"
#include "core/modules/yielding_modules.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace sward {
namespace {

constexpr int dotSize = 6;

QString captionOf(QString module, const Look &look)
{
    if (const QString layer = layerTitle(look.graph, layerOfModule(module)); !layer.isEmpty())
        return layer;
    if (QFileInfo(module).isAbsolute()) // A single-file shader.
        module = QFileInfo(module).fileName();
    else if (module.endsWith(".glsl"))
        module.chop(5);
    return module;
}

QIcon dot(const QColor &color)
{
    QPixmap picture(4 * dotSize, 4 * dotSize);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(picture.rect());
    painter.end();
    return picture;
}

} // namespace

ModuleTabs::ModuleTabs(Document &document, CodePreview &preview, QStackedWidget &pages, QWidget *parent)
    : QWidget(parent), m_document(document), m_preview(preview), m_pages(pages), m_bar(new QTabBar),
      m_moduleButton(makeToolButton("down", tr("Open a module (Ctrl+P)"), this))
{
    m_bar->setObjectName("moduleTabs");
    m_bar->setMovable(true);
    m_bar->setExpanding(false);
    m_bar->setElideMode(Qt::ElideNone);
    m_bar->setFocusPolicy(Qt::NoFocus);
    m_bar->setIconSize({dotSize, dotSize});
    m_bar->installEventFilter(this);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->setSpacing(0);
    layout->addWidget(m_bar, 1);
    layout->addWidget(m_moduleButton);

    connect(m_moduleButton, &QToolButton::clicked, this, &ModuleTabs::offerModules);
    m_bar->setAccessibleName(tr("Modules"));
    connect(m_bar, &QTabBar::currentChanged, this, &ModuleTabs::showTab);
    connect(m_bar, &QTabBar::tabBarClicked, &pages, qOverload<>(&QWidget::setFocus));
    // Queued, since a look that is being replaced or an editor that is speaking must finish first.
    connect(&document, &Document::changed, this, &ModuleTabs::followDocument, Qt::QueuedConnection);
}

ModuleTabs::~ModuleTabs() = default;

void ModuleTabs::startOver(const QStringList &wanted)
{
    const QStringList modules = m_document.snapshot()->library->modules;
    const auto oldEditors = std::exchange(m_editors, {});
    {
        const QSignalBlocker blocker(m_bar);
        while (m_bar->count() > 0)
            m_bar->removeTab(0);
        for (const QString &module : wanted)
            if (modules.contains(module))
                tabOf(module);
        if (m_bar->count() == 0)
            tabOf(modules.value(0));
    }
    showTab(0);
}

ModuleEditor *ModuleTabs::open(const QString &module)
{
    if (!moduleText(m_document, module))
        return nullptr;
    m_bar->setCurrentIndex(tabOf(module));
    return m_current;
}

void ModuleTabs::closeCurrent()
{
    closeTab(m_bar->currentIndex());
}

void ModuleTabs::offerModules()
{
    const ModuleTexts &own = m_document.look().modules;
    QStringList modules = m_document.snapshot()->library->modules + own.keys();
    modules.removeDuplicates();
    std::ranges::sort(modules, {}, [&](const QString &module) {
        return std::tuple(!own.contains(module), yields(module),
                          captionOf(module, m_document.look()).toCaseFolded());
    });
    QList<SearchEntry> entries;
    for (const QString &module : std::as_const(modules)) {
        QStringList keywords{module};
        for (const Card &card : m_document.snapshot()->library->cards) {
            if (card.module == module)
                keywords.append(translated(card.title));
        }
        entries.append({.title = captionOf(module, m_document.look()),
                        .detail = noteOn(module),
                        .keywords = keywords.join(u' '),
                        .choose = [this, module] {
                            open(module);
                            m_pages.setFocus();
                        }});
    }
    constexpr QSize listSize(240, 368);
    offerEntries(tr("Open a module"), entries, listSize,
                 {m_moduleButton->mapToGlobal(QPoint(m_moduleButton->width() - listSize.width(), 0)),
                  QSize(listSize.width(), m_moduleButton->height())},
                 this);
}

void ModuleTabs::addMenuButton(QMenu *menu)
{
    QToolButton *button = makeToolButton("add", menu->title(), this);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    layout()->addWidget(button);
}

QStringList ModuleTabs::openModules() const
{
    QStringList modules;
    for (int tab = 0; tab < m_bar->count(); ++tab)
        modules.append(moduleOf(tab));
    return modules;
}

QList<ModuleEditor *> ModuleTabs::editors() const
{
    QList<ModuleEditor *> all;
    for (const auto &[module, editor] : m_editors)
        all.append(editor.get());
    return all;
}

void ModuleTabs::setFaultyModules(const QStringList &modules)
{
    m_faulty = modules;
    relabel();
}

bool ModuleTabs::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::MouseButtonRelease && event->type() != QEvent::ContextMenu)
        return false;
    const int tab =
        m_bar->tabAt(event->isSinglePointEvent() ? static_cast<QMouseEvent *>(event)->pos()
                                                 : static_cast<QContextMenuEvent *>(event)->pos());
    if (tab >= 0 && event->type() == QEvent::ContextMenu) {
        QMenu menu;
        menu.addAction(tr("Close Tab"), [&] { closeTab(tab); })->setEnabled(m_bar->count() > 1);
        menu.exec(static_cast<QContextMenuEvent *>(event)->globalPos());
        return true;
    }
    if (tab >= 0 && static_cast<QMouseEvent *>(event)->button() == Qt::MiddleButton)
        closeTab(tab);
    return false;
}

QString ModuleTabs::moduleOf(int tab) const
{
    return m_bar->tabData(tab).toString();
}

int ModuleTabs::tabOf(const QString &module)
{
    for (int tab = 0; tab < m_bar->count(); ++tab)
        if (moduleOf(tab) == module)
            return tab;
    const int tab = m_bar->addTab(QString());
    m_bar->setTabData(tab, module);
    relabel();
    return tab;
}

void ModuleTabs::showTab(int tab)
{
    std::unique_ptr<ModuleEditor> &editor = m_editors[moduleOf(tab)];
    if (!editor) {
        editor = std::make_unique<ModuleEditor>(moduleOf(tab), m_document, m_preview);
        m_pages.addWidget(&editor->view());
        emit editorCreated(*editor);
    }
    m_current = editor.get();
    m_pages.setCurrentWidget(&editor->view());
    m_pages.setFocusProxy(&editor->view());
    emit currentChanged();
}

void ModuleTabs::closeTab(int tab)
{
    if (m_bar->count() > 1)
        m_bar->removeTab(tab);
}

void ModuleTabs::followDocument()
{
    for (int tab = m_bar->count() - 1; tab >= 0; --tab) {
        const QString module = moduleOf(tab);
        const auto editor = m_editors.find(module);
        if (moduleText(m_document, module) || (editor != m_editors.end() && editor->second->isAhead()))
            continue;
        if (m_bar->count() == 1)
            open(m_document.snapshot()->library->modules.value(0));
        closeTab(tab);
    }
    relabel();
}

QString ModuleTabs::noteOn(const QString &module) const
{
    if (m_faulty.contains(module))
        return tr("errors");
    if (m_document.look().modules.contains(module))
        return builtInModule(module) ? tr("edited") : tr("own");
    if (!layerOfModule(module).isEmpty())
        return tr("layer");
    return yields(module) ? tr("optional feature") : QString();
}

void ModuleTabs::relabel()
{
    for (int tab = 0; tab < m_bar->count(); ++tab) {
        const QString module = moduleOf(tab);
        const bool isOwn = m_document.look().modules.contains(module);
        const QColor color = m_faulty.contains(module)             ? theme::error
                             : m_document.isModuleModified(module) ? theme::accent
                             : isOwn                               ? theme::disabledText
                                                                   : QColor();
        const QString state = m_document.isModuleModified(module)
                                  ? tr("This look's own copy, with unsaved edits.")
                              : isOwn ? tr("This look's own copy.")
                                      : tr("Built in.");
        const QString toolTip = theme::plainToolTip(modulePath(m_document.look(), module) + '\n' + state);
        // A new icon lays the whole row out again, which a slider's drag must not pay for.
        if (m_bar->tabTextColor(tab) != color) {
            m_bar->setTabTextColor(tab, color);
            m_bar->setTabIcon(tab, color.isValid() ? dot(color) : QIcon());
        }
        if (const QString caption = withoutMnemonics(captionOf(module, m_document.look()));
            m_bar->tabText(tab) != caption)
            m_bar->setTabText(tab, caption);
        m_bar->setTabToolTip(tab, toolTip);
    }
}

} // namespace sward
