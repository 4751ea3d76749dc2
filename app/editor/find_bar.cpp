#include "app/editor/find_bar.h"

#include "app/editor/code_view.h"
#include "app/editor/match_list.h"
#include "app/theme/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolButton>

namespace sward {
namespace {

QAction *addButton(QBoxLayout &row, const QString &text, const QString &toolTip, const QString &icon = {})
{
    auto *button = new QToolButton;
    auto *action = new QAction(text, button);
    action->setToolTip(toolTip);
    if (!icon.isEmpty())
        action->setIcon(theme::icon(icon));
    button->setDefaultAction(action);
    button->setAccessibleName(toolTip);
    row.addWidget(button);
    return action;
}

} // namespace

FindBar::FindBar(Texts allTexts, QWidget *parent)
    : QWidget(parent), m_allTexts(std::move(allTexts)), m_find(new QLineEdit), m_replace(new QLineEdit),
      m_count(new QLabel), m_replaceRow(new QWidget), m_list(new MatchList)
{
    m_find->setObjectName("find");
    m_find->setPlaceholderText(tr("Find"));
    m_replace->setObjectName("replace");
    m_replace->setPlaceholderText(tr("Replace with"));
    for (QLineEdit *field : {m_find, m_replace})
        field->setAccessibleName(field->placeholderText());
    m_count->setProperty("role", "dim");
    m_count->setMargin(3);

    auto *findRow = new QHBoxLayout;
    findRow->setSpacing(1);
    findRow->addWidget(m_find, 1);
    findRow->addWidget(m_count);
    m_matchCase = addButton(*findRow, tr("Aa"), tr("Match case"));
    m_wholeWords = addButton(*findRow, tr("W"), tr("Whole words"));
    m_regularExpression =
        addButton(*findRow, ".*", tr("Regular expression; \\1 in the replacement is a group"));
    m_everywhere = addButton(*findRow, {}, tr("Find in all modules"), "list");
    for (QAction *option : {m_matchCase, m_wholeWords, m_regularExpression, m_everywhere}) {
        option->setCheckable(true);
        connect(option, &QAction::toggled, this, &FindBar::refresh);
    }
    const auto onClick = [this](QAction *action, void (FindBar::*act)()) {
        connect(action, &QAction::triggered, this, act);
    };
    onClick(addButton(*findRow, {}, tr("Previous match"), "up"), &FindBar::findPrevious);
    onClick(addButton(*findRow, {}, tr("Next match"), "down"), &FindBar::findNext);
    onClick(addButton(*findRow, {}, tr("Close"), "close"), &FindBar::dismiss);

    auto *replaceRow = new QHBoxLayout(m_replaceRow);
    replaceRow->setContentsMargins({});
    replaceRow->setSpacing(1);
    replaceRow->addWidget(m_replace, 1);
    onClick(addButton(*replaceRow, tr("Replace"), tr("Replace this match (Enter)")), &FindBar::replaceOne);
    onClick(addButton(*replaceRow, tr("All"), tr("Replace every match")), &FindBar::replaceAll);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 4, 4);
    layout->setSpacing(3);
    layout->addLayout(findRow);
    layout->addWidget(m_replaceRow);
    layout->addWidget(m_list);
    setTabOrder(m_find, m_replace);
    connect(m_list, &MatchList::chosen, this, &FindBar::showMatch);
    connect(m_find, &QLineEdit::textEdited, this, [this] { findFrom(m_view->selection().start); });
    hide();
}

void FindBar::setView(CodeView *view)
{
    if (m_view)
        m_view->mark(MatchIndicator, {});
    m_view = view;
    refresh();
}

void FindBar::open(Mode mode)
{
    const QString selected = m_view->selectedText();
    if (!selected.isEmpty() && !selected.contains('\n'))
        m_find->setText(m_regularExpression->isChecked() ? QRegularExpression::escape(selected) : selected);
    m_replaceRow->setVisible(mode == Mode::Replace);
    m_everywhere->setChecked(mode == Mode::FindEverywhere);
    m_everywhere->setEnabled(mode != Mode::Replace); // Replacing keeps to one module, whose tab can undo it.
    show();
    m_find->setFocus();
    m_find->selectAll();
    refresh();
}

void FindBar::dismiss()
{
    m_view->setFocus();
    hide();
    m_view->mark(MatchIndicator, {});
}

void FindBar::findNext()
{
    if (m_list->isVisible())
        m_list->chooseBeyond(m_view->module(), m_view->selection(), true);
    else
        findFrom(m_view->selection().end);
}

void FindBar::findPrevious()
{
    if (m_list->isVisible())
        return m_list->chooseBeyond(m_view->module(), m_view->selection(), false);
    const TextEdits found = lastFirst(matches());
    const int offset = m_view->selection().start;
    const auto before =
        std::ranges::find_if(found, [&](const TextEdit &hit) { return hit.span.start < offset; });
    if (!found.isEmpty())
        m_view->select((before == found.end() ? found.first() : *before).span);
    refresh();
}

void FindBar::refresh()
{
    if (isHidden() || !m_view)
        return;
    QList<Span> spans;
    for (const TextEdit &hit : matches())
        spans.append(hit.span);
    m_view->mark(MatchIndicator, spans);
    qsizetype current = spans.indexOf(m_view->selection());
    qsizetype count = spans.size();
    if (m_everywhere->isChecked()) {
        const bool canMatch = !m_find->text().isEmpty() && pattern().isValid();
        m_list->search(pattern(), canMatch ? m_allTexts() : QMap<QString, QString>());
        current = m_list->highlight(m_view->module(), m_view->selection());
        count = m_list->matchCount();
    }
    m_list->setVisible(m_everywhere->isChecked());
    m_count->setText(m_find->text().isEmpty() ? QString()
                     : !pattern().isValid()   ? tr("Bad pattern")
                     : current >= 0           ? tr("%1 of %2").arg(current + 1).arg(count)
                                              : tr("%1 found").arg(count));
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QWidget::keyPressEvent(event);
    else if (m_replace->hasFocus())
        replaceOne();
    else if (event->modifiers() & Qt::ShiftModifier)
        findPrevious();
    else
        findNext();
}

QRegularExpression FindBar::pattern() const
{
    QString text =
        m_regularExpression->isChecked() ? m_find->text() : QRegularExpression::escape(m_find->text());
    if (m_wholeWords->isChecked())
        text = R"((?<!\w)(?:)" + text + R"()(?!\w))";
    QRegularExpression::PatternOptions options = QRegularExpression::MultilineOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, !m_matchCase->isChecked());
    return QRegularExpression(text, options);
}

TextEdits FindBar::matches() const
{
    TextEdits found;
    const QRegularExpression expression = pattern();
    if (m_find->text().isEmpty() || !expression.isValid())
        return found;
    for (const QRegularExpressionMatch &match : expression.globalMatch(m_view->code()))
        if (match.capturedLength() > 0)
            found.append({{int(match.capturedStart()), int(match.capturedEnd())}, replacementFor(match)});
    return found;
}

QString FindBar::replacementFor(const QRegularExpressionMatch &match) const
{
    const QString text = m_replace->text();
    static const QRegularExpression group(R"(\\(\d))");
    TextEdits groups;
    if (m_regularExpression->isChecked())
        for (const QRegularExpressionMatch &use : group.globalMatch(text))
            groups.append({{int(use.capturedStart()), int(use.capturedEnd())},
                           match.captured(use.captured(1).toInt())});
    return applied(text, groups);
}

void FindBar::findFrom(int offset)
{
    const TextEdits found = matches();
    const auto after =
        std::ranges::find_if(found, [&](const TextEdit &hit) { return hit.span.start >= offset; });
    if (!found.isEmpty())
        m_view->select((after == found.end() ? found.first() : *after).span);
    refresh();
}

void FindBar::showMatch(const QString &module, Span span)
{
    const bool hadFocus = m_find->hasFocus();
    emit moduleRequested(module);
    m_view->select(span);
    if (hadFocus)
        m_find->setFocus();
    refresh();
}

void FindBar::replaceOne()
{
    const Span selected = m_view->selection();
    for (const TextEdit &hit : matches()) {
        if (hit.span == selected) {
            m_view->apply({hit});
            findFrom(selected.start + int(hit.replacement.size()));
            return;
        }
    }
    findNext();
}

void FindBar::replaceAll()
{
    m_view->apply(matches());
    refresh();
}

} // namespace sward
