// Parses a document's code and reads its files in the background.
#pragma once
#include "viewport/view/worker.h"

namespace sward {

class Document;

/// A document with Loading::Deferred needs one. Any other gives it nothing to do.
class LookLoader : public QObject {
    Q_OBJECT

public:
    LookLoader(Document &document, QObject *parent);

    /// Gives up every file that is being read, at once.
    void cancel();

signals:
    /// The file that is being read; empty for none. It may be sent again for the same one.
    void reading(const QString &path);

private:
    void replaceReader();
    void follow();
    /// A first frame without the look's files would show another place, for as long as the second takes.
    void awaitQuickFiles();

    Document &m_document;
    Worker m_parser{"parse"}; ///< Apart, so that code never waits behind a file.
    Worker *m_reader = nullptr;
};

} // namespace sward
