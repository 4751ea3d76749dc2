#include "app/editor/code_view.h"

#include <QKeyEvent>
#include <QRegularExpression>
#include <Qsci/qscicommandset.h>

namespace sward {
namespace {

constexpr int spacesPerLevel = 4;

// Windows reports AltGr as Ctrl+Alt, and X11 as a group switch.
bool typesWithAltGr(const QKeyEvent &event)
{
    const bool altGr = event.modifiers().testFlags(Qt::ControlModifier | Qt::AltModifier) ||
                       event.modifiers().testFlag(Qt::GroupSwitchModifier);
    return altGr && !event.text().isEmpty() && event.text().front().isPrint();
}

QString withoutComment(const QString &line)
{
    return line.section("//", 0, 0).trimmed();
}

} // namespace

CodeView::CodeView(const QString &module, const QString &code, QWidget *parent) : QsciScintilla(parent)
{
    setObjectName(module);
    setAccessibleName(module);
    setUtf8(true);
    setEolMode(EolUnix);
    applyCodeStyle(*this);
    setIndentationsUseTabs(code.contains("\n\t"));
    setTabWidth(spacesPerLevel);
    setBackspaceUnindents(true);
    setBraceMatching(SloppyBraceMatch);
    setWrapIndentMode(WrapIndentIndented);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    setCallTipsStyle(CallTipsNone);
    SendScintilla(SCI_CALLTIPSETPOSITION, true); // Above the line, since its error stands under it.

    SendScintilla(SCI_SETYCARETPOLICY, CARET_SLOP | CARET_EVEN, 3);
    SendScintilla(SCI_SETENDATLASTLINE, 0);
    bindKeys();
    setText(code);
    SendScintilla(SCI_GOTOPOS, 0); // Later releases of QScintilla leave the cursor at the end.
    SendScintilla(SCI_EMPTYUNDOBUFFER);
    fitLineNumbers(*this);

    connect(this, &CodeView::textChanged, this, [this] { m_code.reset(); });
    connect(this, &CodeView::SCN_CHARADDED, this, &CodeView::indentAfter);
    connect(this, &CodeView::linesChanged, this, [this] { fitLineNumbers(*this); });
    connect(this, &CodeView::SCN_ZOOM, this, [this] { fitLineNumbers(*this); });
}

// Scintilla's defaults take keys that the panel and the window need.
void CodeView::bindKeys()
{
    using Command = QsciCommand;
    for (const auto command :
         {Command::WordPartLeft, Command::WordPartLeftExtend, Command::WordPartRight,
          Command::WordPartRightExtend, Command::ZoomIn, Command::ZoomOut, Command::SelectionUpperCase,
          Command::SelectionLowerCase, Command::LineTranspose, Command::LineCopy, Command::LineCut})
        standardCommands()->find(command)->setKey(0);
    const auto bind = [this](Command::Command command, QKeyCombination key, QKeyCombination alternate = {}) {
        standardCommands()->find(command)->setKey(key.toCombined());
        if (alternate.key() != Qt::Key_unknown)
            standardCommands()->find(command)->setAlternateKey(alternate.toCombined());
    };
    bind(Command::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y);
    bind(Command::LineDelete, Qt::CTRL | Qt::SHIFT | Qt::Key_K);
    bind(Command::MoveSelectedLinesUp, Qt::ALT | Qt::Key_Up);
    bind(Command::MoveSelectedLinesDown, Qt::ALT | Qt::Key_Down);
}

const QString &CodeView::code() const
{
    if (!m_code)
        m_code = text();
    return *m_code;
}

void CodeView::setCode(const QString &newCode)
{
    const long topRow = SendScintilla(SCI_GETFIRSTVISIBLELINE);
    const bool wasReadOnly = isReadOnly();
    setReadOnly(false);
    apply(editsBetween(code(), newCode));
    setReadOnly(wasReadOnly);
    if (topRow == 0)
        setFirstVisibleLine(0);
}

void CodeView::apply(const TextEdits &edits)
{
    const QString before = code();
    int offset = int(before.size());
    long position = length();
    const auto stepBackTo = [&](int target) {
        position -= QStringView(before).mid(target, offset - target).toUtf8().size();
        offset = target;
        return position;
    };
    beginUndoAction();
    for (const TextEdit &edit : lastFirst(edits)) {
        const QByteArray bytes = edit.replacement.toUtf8();
        SendScintilla(SCI_SETTARGETEND, stepBackTo(edit.span.end));
        SendScintilla(SCI_SETTARGETSTART, stepBackTo(edit.span.start));
        SendScintilla(SCI_REPLACETARGET, uintptr_t(bytes.size()), bytes.constData());
    }
    endUndoAction();
}

void CodeView::toggleComment()
{
    const Span chosen = selection();
    const int first = int(QStringView(code()).left(chosen.start).count('\n'));
    const int last = int(QStringView(code()).left(std::max(chosen.start, chosen.end - 1)).count('\n'));
    static const QRegularExpression lead(R"(^([ \t]*+)(?=\S)(// ?)?)");
    TextEdits removals;
    QList<int> starts;
    int column = INT_MAX;
    for (int line = first, start = offsetOf(first, 0); line <= last; start += int(text(line++).size())) {
        const QRegularExpressionMatch match = lead.match(text(line));
        if (!match.hasMatch())
            continue;
        starts.append(start);
        column = std::min(column, int(match.capturedLength(1)));
        if (match.capturedLength(2) > 0)
            removals.append(
                TextEdit{{start + int(match.capturedStart(2)), start + int(match.capturedEnd(2))}, {}});
    }
    TextEdits insertions;
    for (const int start : starts)
        insertions.append({{start + column, start + column}, "// "});
    apply(removals.size() == starts.size() ? removals : insertions);
}

int CodeView::cursorOffset() const
{
    return offsetOfPosition(SendScintilla(SCI_GETCURRENTPOS));
}

Span CodeView::selection() const
{
    return {offsetOfPosition(SendScintilla(SCI_GETSELECTIONSTART)),
            offsetOfPosition(SendScintilla(SCI_GETSELECTIONEND))};
}

void CodeView::select(Span span)
{
    SendScintilla(SCI_ENSUREVISIBLE, SendScintilla(SCI_LINEFROMPOSITION, positionOf(span.start)));
    const long topRow = SendScintilla(SCI_GETFIRSTVISIBLELINE);
    SendScintilla(SCI_SETSEL, positionOf(span.start), positionOf(span.end));
    if (SendScintilla(SCI_GETFIRSTVISIBLELINE) != topRow) // At the very edge, it would have no context.
        SendScintilla(SCI_VERTICALCENTRECARET);
    SendScintilla(SCI_CHOOSECARETX);
}

int CodeView::offsetOf(int line, int column) const
{
    line = std::clamp(line, 0, lines() - 1);
    const int start = offsetOfPosition(SendScintilla(SCI_POSITIONFROMLINE, line));
    return std::clamp(start + column, start, offsetOfPosition(SendScintilla(SCI_GETLINEENDPOSITION, line)));
}

std::optional<int> CodeView::offsetAt(QPoint point) const
{
    const long position = SendScintilla(SCI_CHARPOSITIONFROMPOINTCLOSE, point.x(), point.y());
    return position < 0 ? std::nullopt : std::optional(offsetOfPosition(position));
}

QRect CodeView::rectOf(Span span) const
{
    const auto pointOf = [this](int offset) {
        return QPoint(int(SendScintilla(SCI_POINTXFROMPOSITION, 0, positionOf(offset))),
                      int(SendScintilla(SCI_POINTYFROMPOSITION, 0, positionOf(offset))));
    };
    const QPoint start = pointOf(span.start);
    const QPoint end = pointOf(span.end);
    const int right = end.y() == start.y() ? end.x() : viewport()->width();
    return {start, QSize(right - start.x(), textHeight(0))};
}

void CodeView::mark(Indicator indicator, const QList<Span> &spans, const QList<QColor> &colors)
{
    SendScintilla(SCI_SETINDICATORCURRENT, int(indicator));
    SendScintilla(SCI_INDICATORCLEARRANGE, 0, length());
    const QStringView all = code();
    int offset = 0;
    long position = 0;
    for (qsizetype i = 0; i < spans.size(); ++i) {
        position += all.mid(offset, spans[i].start - offset).toUtf8().size();
        offset = spans[i].start;
        const QColor color = colors.value(i);
        const int value = color.red() | color.green() << 8 | color.blue() << 16 | SC_INDICVALUEBIT;
        SendScintilla(SCI_SETINDICATORVALUE, color.isValid() ? value : 1);
        SendScintilla(SCI_INDICATORFILLRANGE, position,
                      long(all.mid(offset, spans[i].length()).toUtf8().size()));
    }
}

std::optional<Span> CodeView::marked(Indicator indicator) const
{
    std::optional<Span> span;
    for (long position = 0; position < length();) {
        const long end = SendScintilla(SCI_INDICATOREND, indicator, position);
        if (end <= position)
            break;
        if (SendScintilla(SCI_INDICATORVALUEAT, indicator, position))
            span = Span{span ? span->start : offsetOfPosition(position), offsetOfPosition(end)};
        position = end;
    }
    return span;
}

long CodeView::positionOf(int offset) const
{
    return long(QStringView(code()).left(offset).toUtf8().size());
}

int CodeView::offsetOfPosition(long position) const
{
    return int(text(0, int(position)).size());
}

bool CodeView::event(QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return QsciScintilla::event(event);
    if (typesWithAltGr(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    const bool handled = QsciScintilla::event(event);
    if (!event->isAccepted())
        emit typingInterrupted();
    return handled;
}

void CodeView::keyPressEvent(QKeyEvent *event)
{
    if (typesWithAltGr(*event)) {
        QKeyEvent plain(QEvent::KeyPress, Qt::Key_unknown, Qt::NoModifier, event->text());
        QsciScintilla::keyPressEvent(&plain);
    } else if (event->key() == Qt::Key_Escape && !isListActive() && !isCallTipActive()) {
        emit escaped();
    } else {
        QsciScintilla::keyPressEvent(event);
    }
}

void CodeView::focusOutEvent(QFocusEvent *event)
{
    emit typingInterrupted();
    QsciScintilla::focusOutEvent(event);
}

// The list of problems comes up while the artist types, and must not cover that line.
void CodeView::resizeEvent(QResizeEvent *event)
{
    const int cursor = cursorOffset();
    const int bottom = rectOf({cursor, cursor}).bottom();
    QsciScintilla::resizeEvent(event);
    if (hasFocus() && event->size().height() < bottom && bottom <= event->oldSize().height())
        SendScintilla(SCI_SCROLLCARET);
}

QByteArray CodeView::fromMimeData(const QMimeData *source, bool &rectangular) const
{
    return QsciScintilla::fromMimeData(source, rectangular).replace("\r\n", "\n");
}

void CodeView::indentAfter(int character)
{
    int line = 0;
    int index = 0;
    getCursorPosition(&line, &index);
    if (character == '\n' && line > 0) {
        const bool opened = withoutComment(text(line - 1)).endsWith('{');
        const bool closes = text(line).trimmed().startsWith('}');
        const int outer = indentation(line - 1);
        beginUndoAction();
        if (opened && closes) {
            insertAt("\n", line, 0);
            setIndentation(line + 1, outer);
        }
        setIndentation(line, outer + (opened ? spacesPerLevel : 0));
        endUndoAction();
        SendScintilla(SCI_GOTOPOS, SendScintilla(SCI_GETLINEINDENTPOSITION, line));
    } else if (character == '}' && text(line).trimmed() == "}") {
        const long brace = SendScintilla(SCI_GETCURRENTPOS) - 1;
        recolor(); // Braces match only within one style, and the new one has none yet.
        const long opening = SendScintilla(SCI_BRACEMATCH, brace, 0L);
        if (opening >= 0)
            setIndentation(line, indentation(int(SendScintilla(SCI_LINEFROMPOSITION, opening))));
    }
}

} // namespace sward
