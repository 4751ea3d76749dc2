#include "app/exporting/ground_rows.h"

#include "viewport/view/view_pane.h"
#include "viewport/view/viewport.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace sward {
namespace {

QDoubleSpinBox *makeMeters(const char *objectName, const QString &name, double least, double most,
                           QWidget *page)
{
    auto *field = new QDoubleSpinBox(page);
    field->setObjectName(objectName);
    field->setAccessibleName(name);
    field->setRange(least, most);
    field->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    field->setDecimals(1);
    field->setSuffix(" m");
    return field;
}

void addEvenRow(QFormLayout &form, const QString &text, const QList<QWidget *> &fields)
{
    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    for (QWidget *field : fields)
        row->addWidget(field, 1);
    auto *label = new QLabel(text, fields.first()->parentWidget());
    label->setBuddy(fields.first());
    form.addRow(label, row);
}

} // namespace

GroundRows::GroundRows(QFormLayout &form, const Viewport &viewport, QWidget *page)
    : QObject(page), m_form(form), m_firstRow(form.rowCount()),
      m_x(makeMeters("exportX", "X", -farthestGroundPlace, farthestGroundPlace, page)),
      m_z(makeMeters("exportZ", "Z", -farthestGroundPlace, farthestGroundPlace, page))
{
    m_x->setPrefix("X  ");
    m_z->setPrefix("Z  ");
    auto *fromView = new QPushButton(tr("From the &View"), page);
    fromView->setAutoDefault(false);
    fromView->setToolTip(tr("Takes the place that the viewport's camera looks at."));
    m_span = makeMeters("exportSpan", tr("Span"), leastGroundSpan, mostGroundSpan, page);
    m_span->setToolTip(tr("The side of the ground's tile."));
    m_resolution = new QComboBox(page);
    m_resolution->setObjectName("exportResolution");
    m_resolution->setAccessibleName(tr("Resolution"));
    for (const int pixels : groundResolutions)
        m_resolution->addItem(tr("%1 × %1 pixels").arg(pixels), pixels);
    addEvenRow(form, tr("&Place"), {m_x, m_z, fromView});
    addEvenRow(form, tr("Sp&an"), {m_span, m_resolution});

    for (const QDoubleSpinBox *field : {m_x, m_z, m_span})
        connect(field, &QDoubleSpinBox::valueChanged, this, &GroundRows::edited);
    connect(m_resolution, &QComboBox::activated, this, &GroundRows::edited);
    connect(fromView, &QPushButton::clicked, this, [this, &viewport] {
        const glm::dvec3 target = viewport.mainPane().camera().target;
        m_x->setValue(target.x);
        m_z->setValue(target.z);
    });
}

GroundSquare GroundRows::ground() const
{
    return {{m_x->value(), m_z->value()}, m_span->value(), m_resolution->currentData().toInt()};
}

void GroundRows::setGround(const GroundSquare &ground)
{
    const QSignalBlocker quiet(this);
    m_x->setValue(ground.place.x());
    m_z->setValue(ground.place.y());
    m_span->setValue(ground.meters);
    m_resolution->setCurrentIndex(std::max(m_resolution->findData(ground.pixels), 0));
}

void GroundRows::setVisible(bool isVisible)
{
    m_form.setRowVisible(m_firstRow, isVisible);
    m_form.setRowVisible(m_firstRow + 1, isVisible);
}

} // namespace sward
