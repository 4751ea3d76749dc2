#include "app/library/blend_bar.h"

#include "app/controls/slider.h"
#include "app/library/entry_look.h"
#include "app/library/preset_words.h"
#include "core/faults/input_error.h"
#include "core/look/document.h"
#include "core/look/preset_code.h"

#include <QComboBox>
#include <QLabel>
#include <QVBoxLayout>

namespace sward {
namespace {

constexpr int mostStops = 50;

} // namespace

BlendBar::BlendBar(Document &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_goal(new QComboBox),
      m_slider(new Slider(tr("Blend"), 0, 100, 0, "%")), m_seen(document.look())
{
    m_goal->setObjectName("blendTo");
    m_goal->setToolTip(tr("The preset to blend to"));
    m_goal->setAccessibleName(m_goal->toolTip());
    m_goal->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_slider->setToolTip(tr("From the present values at 0% to that preset at 100%."));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    auto *toward = new QLabel(tr("Toward"));
    toward->setProperty("role", "dim");
    toward->setBuddy(m_goal);
    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(toward);
    row->addWidget(m_goal, 1);
    layout->addLayout(row);
    layout->addWidget(m_slider);
    connect(m_goal, &QComboBox::currentIndexChanged, this, &BlendBar::startOver);
    connect(m_slider, &Slider::gestureBegan, this, [this] {
        m_isDragging = true;
        m_document.beginGesture();
    });
    connect(m_slider, &Slider::gestureEnded, this, [this] {
        m_isDragging = false;
        m_document.endGesture();
        rememberStop();
    });
    connect(m_slider, &Slider::edited, this, &BlendBar::blend);
    connect(&document, &Document::changed, this, &BlendBar::followLook);
    connect(&document, &Document::replaced, this, [this] {
        m_stops.clear();
        startOver();
    });
}

void BlendBar::setPresets(const QList<PresetEntry> &presets)
{
    if (std::exchange(m_presets, presets) == presets)
        return;
    const QVariant chosen = m_goal->currentData();
    m_goal->clear();
    for (const PresetEntry &preset : presets)
        m_goal->addItem(markedTitle(preset), preset.path);
    m_goal->setCurrentIndex(std::max(m_goal->findData(chosen), 0));
    setEnabled(!presets.isEmpty());
}

void BlendBar::blend(double percent)
{
    try {
        if (!m_ends) {
            m_document.finishParsing();
            const QString path = m_goal->currentData().toString();
            const Preset goal = openPreset(path);
            const Look &look = m_document.look();
            m_ends = std::make_shared<Ends>(
                Ends{m_document.snapshot(), sparingCode(goal, look), path, codeInTheWay(look, goal)});
        }
    } catch (const InputError &error) {
        startOver();
        return emit failed(error.message());
    }
    const std::shared_ptr<const Ends> ends = m_ends;
    QStringList misfits;
    m_document.edit(tr("Blend Presets"), [&](Look &look) {
        const Look &start = ends->start->look;
        look.values = start.values;
        look.graph = start.graph;
        look.layout = start.layout;
        look.modules = start.modules;
        look.paintedMaps = start.paintedMaps;
        misfits = blendToward(look, *ends->start, ends->goal, percent / 100);
        m_seen = look;
    });
    if (!ends->sparedCode.isEmpty())
        misfits.prepend(tr("A blend keeps this look's own %1. Click the preset to take its code.")
                            .arg(ends->sparedCode.join(u", ")));
    if (!m_isDragging)
        rememberStop();
    QStringList lines = describeBorrowing(ends->goal, *m_document.snapshot());
    if (m_document.look().modules != ends->start->look.modules)
        lines += describeCode(ends->goal, *ends->start, m_document.look());
    emit blended(lines, misfits);
}

void BlendBar::rememberStop()
{
    if (!m_ends)
        return;
    m_stops.prepend({m_document.look(), m_ends, m_slider->value()});
    if (m_stops.size() > mostStops)
        m_stops.removeLast();
}

void BlendBar::followLook()
{
    const Look &look = m_document.look();
    if (haveSameContent(std::exchange(m_seen, look), look))
        return;
    const auto stop = std::ranges::find_if(m_stops, [&](const Stop &one) {
        return m_goal->findData(one.ends->goalPath) >= 0 && haveSameContent(one.look, look);
    });
    if (stop == m_stops.end())
        return startOver();
    m_goal->setCurrentIndex(m_goal->findData(stop->ends->goalPath));
    m_ends = stop->ends;
    m_slider->setValue(stop->percent);
}

void BlendBar::startOver()
{
    m_ends.reset();
    m_slider->setValue(0);
}

} // namespace sward
