// A tab for each open module, and a list of all the others.
#pragma once
#include <QWidget>
#include <map>
#include <memory>

class QMenu;
class QStackedWidget;
class QTabBar;
class QToolButton;

namespace sward {

class CodePreview;
class Document;
class ModuleEditor;

class ModuleTabs : public QWidget {
    Q_OBJECT

public:
    /// The widget is the row of tabs. The views go into `pages`.
    ModuleTabs(Document &document, CodePreview &preview, QStackedWidget &pages, QWidget *parent = nullptr);
    ~ModuleTabs() override;

    /// Forgets every editor, and opens those of these modules that the look has. By default, they are the
    /// ones that an artist most often wants.
    void startOver(const QStringList &wanted = {"wind.glsl", "color.glsl", "clouds.glsl", "topdown.glsl"});
    /// Null if there is no such module.
    ModuleEditor *open(const QString &module);
    /// Its editor lives on with its undo history. The last tab stays.
    void closeCurrent();
    /// All of them, in a list that typing searches. The look's own come first.
    void offerModules();
    /// Puts a button at the end of the row that opens this menu.
    void addMenuButton(QMenu *menu);

    /// There always is one, once `startOver` has run.
    [[nodiscard]] ModuleEditor &current() const { return *m_current; }
    /// Those that have a tab, from left to right.
    [[nodiscard]] QStringList openModules() const;
    /// Those that have been shown so far.
    [[nodiscard]] QList<ModuleEditor *> editors() const;
    /// Their tabs get a red dot.
    void setFaultyModules(const QStringList &modules);

signals:
    void editorCreated(ModuleEditor &editor);
    void currentChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    [[nodiscard]] QString moduleOf(int tab) const;
    int tabOf(const QString &module);
    void showTab(int tab);
    void closeTab(int tab);
    void followDocument();
    [[nodiscard]] QString noteOn(const QString &module) const;
    void relabel();

    Document &m_document;
    CodePreview &m_preview;
    QStackedWidget &m_pages;
    QTabBar *m_bar;
    QToolButton *m_moduleButton;
    std::map<QString, std::unique_ptr<ModuleEditor>> m_editors;
    ModuleEditor *m_current = nullptr;
    QStringList m_faulty;
};

} // namespace sward
