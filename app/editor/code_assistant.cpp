#include "app/editor/code_assistant.h"

#include "app/editor/code_scan.h"
#include "app/editor/code_view.h"
#include "app/theme/theme.h"
#include "core/look/document.h"
#include "core/modules/translated.h"

#include <QHelpEvent>
#include <QJsonArray>
#include <QJsonDocument>
#include <QScreen>
#include <QToolTip>

namespace sward {
namespace {

using Sci = QsciScintilla;

constexpr int lettersBeforeOffering = 2;

// In bytes. Empty when the signature has fewer arguments.
std::pair<long, long> argumentRange(const QByteArray &signature, int argument)
{
    long start = signature.indexOf('(') + 1;
    const QList<QByteArray> arguments = signature.mid(start, signature.lastIndexOf(')') - start).split(',');
    if (argument >= arguments.size())
        return {0, 0};
    for (int i = 0; i < argument; ++i)
        start += arguments[i].size() + 1;
    return {start, start + arguments[argument].size()};
}

// The dock is usually at the screen's right edge, which Scintilla takes no notice of.
void keepPopupsOnScreen(const QWidget &view)
{
    const QRect screen = view.screen()->availableGeometry();
    for (QWidget *child : view.findChildren<QWidget *>()) {
        const bool isCallTip = child->inherits("QsciSciCallTip");
        if (!child->isVisible() || (!isCallTip && !child->inherits("QsciSciListBox")))
            continue;
        // Scintilla shows a call tip before it places it, and on Wayland a popup stays where it was shown.
        if (isCallTip)
            child->hide();
        child->move(std::max(screen.left(), std::min(child->x(), screen.right() - child->width())),
                    child->y());
        child->show();
    }
}

QString valueText(const QJsonValue &value)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact))
        .chopped(1)
        .mid(1);
}

} // namespace

CodeAssistant::CodeAssistant(CodeView &view, const Document &document)
    : QObject(&view), m_view(view), m_document(document)
{
    view.SendScintilla(Sci::SCI_AUTOCSETMAXHEIGHT, 9);
    connect(&view, &Sci::SCN_CHARADDED, this, &CodeAssistant::follow);
    view.viewport()->installEventFilter(this);
}

void CodeAssistant::complete()
{
    offer(0);
    if (!m_view.isListActive())
        showCallTip();
}

QList<Symbol> CodeAssistant::meaningsAt(int offset) const
{
    return scope().meaningsAt(offset);
}

bool CodeAssistant::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        showHelp(static_cast<QHelpEvent *>(event)->pos());
        return true;
    }
    // The list of problems comes up while the artist types, and the line may scroll from under a popup.
    if (event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(this, &CodeAssistant::placeAgain, Qt::QueuedConnection);
    if (event->type() != QEvent::MouseButtonPress)
        return false;
    const auto &press = *static_cast<QMouseEvent *>(event);
    const std::optional<int> offset = m_view.offsetAt(press.pos());
    if (!offset || press.button() != Qt::LeftButton || press.modifiers() != Qt::ControlModifier)
        return false;
    emit definitionRequested(*offset);
    return true;
}

SymbolScope CodeAssistant::scope() const
{
    return {*m_document.snapshot()->library, m_view.module(), m_view.code()};
}

void CodeAssistant::follow(int character)
{
    if (character == '.' || character == '@')
        offer(0);
    else if (character == '_' || QChar::isLetterOrNumber(char32_t(character)))
        offer(m_view.isListActive() ? 0 : lettersBeforeOffering);
    else if (character > 0 && QStringView(u"(),; \n").contains(QChar(char16_t(character))))
        showCallTip();
}

void CodeAssistant::placeAgain()
{
    if (m_view.isListActive()) {
        QByteArray chosen(m_view.SendScintilla(Sci::SCI_AUTOCGETCURRENTTEXT), '\0');
        m_view.SendScintilla(Sci::SCI_AUTOCGETCURRENTTEXT, chosen.data());
        offer(0);
        m_view.SendScintilla(Sci::SCI_AUTOCSELECT, uintptr_t(0), chosen.constData());
    } else if (m_view.isCallTipActive()) {
        showCallTip();
    }
}

void CodeAssistant::offer(int fewestLetters)
{
    const int cursor = m_view.cursorOffset();
    const Span word = wordAt(m_view.code(), cursor);
    const QString typed = Span{word.start, cursor}.in(m_view.code());
    if (typed.size() < fewestLetters || (fewestLetters > 0 && word.end > cursor))
        return;
    QStringList names;
    for (const Symbol &symbol : scope().candidatesAt(word.start))
        if (symbol.name.startsWith(typed))
            names.append(symbol.name);
    names.sort();
    names.removeDuplicates();
    // With nothing left to offer, Enter must mean a new line.
    if (names.isEmpty() || names == QStringList{typed})
        m_view.cancelList();
    else
        m_view.SendScintilla(Sci::SCI_AUTOCSHOW, uintptr_t(typed.toUtf8().size()),
                             qUtf8Printable(names.join(' ')));
    keepPopupsOnScreen(m_view);
}

void CodeAssistant::showCallTip()
{
    m_view.SendScintilla(Sci::SCI_CALLTIPCANCEL);
    const int cursor = m_view.cursorOffset();
    const std::optional<OpenCall> call = openCallAt(m_view.code(), cursor);
    if (!call || isInComment(m_view.code(), cursor))
        return;
    QStringList signatures;
    for (const Symbol &symbol : meaningsAt(call->name.start))
        if (symbol.signature.contains('('))
            signatures.append(symbol.signature);
    if (signatures.isEmpty())
        return;
    const int lineStart = lineAt(m_view.code(), cursor).start;
    m_view.SendScintilla(Sci::SCI_CALLTIPSHOW,
                         uintptr_t(m_view.positionOf(std::max(call->name.start, lineStart))),
                         qUtf8Printable(signatures.join('\n')));
    const auto [start, end] = argumentRange(signatures.first().toUtf8(), call->argument);
    m_view.SendScintilla(Sci::SCI_CALLTIPSETHLT, start, end);
    keepPopupsOnScreen(m_view);
}

void CodeAssistant::showHelp(QPoint point)
{
    const std::optional<int> offset = m_view.offsetAt(point);
    QStringList paragraphs;
    for (const Symbol &symbol : offset ? meaningsAt(*offset) : QList<Symbol>()) {
        if (symbol.signature.isEmpty())
            continue;
        QStringList lines{
            QString("<span style='white-space: pre; font-family: \"%1\"; color: %2'>%3</span>")
                .arg(theme::codeFont().family(), theme::accent.name(), symbol.signature.toHtmlEscaped())};
        if (!symbol.help.isEmpty())
            lines.append(translated(symbol.help).toHtmlEscaped());
        if (const QJsonValue value = m_document.snapshot()->values[symbol.name]; !value.isUndefined())
            lines.append(tr("Now %1").arg(valueText(value).toHtmlEscaped()));
        paragraphs.append("<p>" + lines.join("<br>") + "</p>");
    }
    const QRect word = offset ? m_view.rectOf(wordAt(m_view.code(), *offset)) : QRect();
    QToolTip::showText(m_view.viewport()->mapToGlobal(point), paragraphs.join(QString()), m_view.viewport(),
                       word);
}

} // namespace sward
