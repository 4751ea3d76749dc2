#include "app/window/welcome_panel.h"

#include "app/controls/dialogs.h"
#include "app/controls/recent_files.h"
#include "app/theme/theme.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPushButton>

namespace sward {
namespace {

constexpr int mostRecentFiles = 4;
constexpr int usualWidth = 360;
constexpr int twoColumnWidth = 640;

QLabel *makeLabel(const QString &text, const char *role)
{
    auto *label = new QLabel(text);
    label->setProperty("role", role);
    label->setWordWrap(true);
    label->setContentsMargins(6, 4, 0, 4);
    return label;
}

QPushButton *makeRow(const QString &icon, const QString &text)
{
    auto *row = new QPushButton(theme::icon(icon), "  " + withoutMnemonics(text));
    row->setProperty("role", "row");
    row->setAccessibleName(text);
    row->setCursor(Qt::PointingHandCursor);
    row->setFocusPolicy(Qt::TabFocus);
    row->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return row;
}

} // namespace

WelcomePanel::WelcomePanel(QWidget *parent)
    : QScrollArea(parent), m_halves(new QVBoxLayout), m_recent(new QVBoxLayout)
{
    auto *page = new QWidget;
    page->setLayout(m_halves);
    m_halves->setContentsMargins(8, 0, 4, 8);
    m_halves->setSpacing(6);
    auto *column = new QVBoxLayout;
    column->setSpacing(0);
    column->addLayout(makeHeading());
    column->addWidget(makeLabel(tr("Point at a look in the library to try it on, or start here:"), "dim"));
    addHint(*column, Hint::Wind, "wind", tr("Drag Strength to raise the wind"));
    addHint(*column, Hint::Split, "split", tr("See the same gusts from above"));
    addHint(*column, Hint::Paint, "brush", tr("Paint a path through the grass"));
    addHint(*column, Hint::Code, "code", tr("Change a number in the wind’s code"));
    addHint(*column, Hint::Palette, "search", tr("Find any command or control"));
    column->addStretch();
    auto *files = new QVBoxLayout;
    files->setSpacing(0);
    files->addWidget(makeLabel(tr("Recent files"), "heading"));
    files->addLayout(m_recent);
    files->addStretch();
    m_halves->addLayout(column);
    m_halves->addLayout(files);

    setWidget(page);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    listRecentFiles();
}

QSize WelcomePanel::sizeHint() const
{
    return {usualWidth, widget()->heightForWidth(isVisible() ? width() : usualWidth)};
}

void WelcomePanel::resizeEvent(QResizeEvent *event)
{
    const bool isWide = width() >= twoColumnWidth;
    m_halves->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_halves->setStretch(0, isWide ? 1 : 0);
    m_halves->setStretch(1, 1);
    QScrollArea::resizeEvent(event);
}

void WelcomePanel::showEvent(QShowEvent *)
{
    listRecentFiles();
}

QLayout *WelcomePanel::makeHeading()
{
    auto *logo = new QLabel;
    logo->setPixmap(theme::drawing("sward").pixmap({30, 30}, devicePixelRatio()));

    auto *row = new QHBoxLayout;
    row->setContentsMargins(4, 0, 0, 2);
    row->addWidget(logo);
    row->addWidget(makeLabel(tr("Welcome to Sward"), "title"), 1);
    return row;
}

void WelcomePanel::addHint(QLayout &column, Hint hint, const QString &icon, const QString &text)
{
    QPushButton *row = makeRow(icon, text);
    connect(row, &QPushButton::clicked, this, [this, hint] { emit hintChosen(hint); });
    column.addWidget(row);
}

void WelcomePanel::listRecentFiles()
{
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)})
        delete item->widget();
    QStringList paths = recentPaths();
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    for (const QString &path : paths.mid(0, mostRecentFiles)) {
        const QFileInfo file(path);
        QPushButton *row = makeRow("picture", file.fileName() + "  ·  " + file.dir().dirName());
        row->setToolTip(theme::plainToolTip(QDir::toNativeSeparators(path)));
        connect(
            row, &QPushButton::clicked, this, [this, path] { emit lookRequested(path); },
            Qt::QueuedConnection); // Opening it may relist the rows.
        m_recent->addWidget(row);
    }
    if (paths.isEmpty())
        m_recent->addWidget(makeLabel(tr("The looks that you save will be listed here."), "dim"));
    for (int i = 0; i < m_recent->count(); ++i)
        m_recent->itemAt(i)->widget()->show(); // Now, so that the size hint counts them.
}

} // namespace sward
