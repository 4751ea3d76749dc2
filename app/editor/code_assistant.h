// Completion, call tips and hover help for one view.
#pragma once
#include "app/editor/symbols.h"

#include <QObject>

namespace sward {

class CodeView;
class Document;

class CodeAssistant : public QObject {
    Q_OBJECT

public:
    /// The view owns the new object.
    CodeAssistant(CodeView &view, const Document &document);

    /// Offers every name that fits at the cursor, however little has been typed.
    void complete();
    [[nodiscard]] QList<Symbol> meaningsAt(int offset) const;

signals:
    /// A name was clicked with Ctrl held.
    void definitionRequested(int offset);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    [[nodiscard]] SymbolScope scope() const;
    void follow(int character);
    void placeAgain();
    void offer(int fewestLetters);
    void showCallTip();
    void showHelp(QPoint point);

    CodeView &m_view;
    const Document &m_document;
};

} // namespace sward
