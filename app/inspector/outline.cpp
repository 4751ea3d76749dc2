#include "app/inspector/outline.h"

#include "app/nodes/card_item.h"
#include "core/look/layer_titles.h"
#include "core/look/preset_code.h"

#include <QCoreApplication>

namespace sward {
namespace {

struct Part {
    const char *name;
    const char *title;
    QStringList stems; ///< What the names of its built-in modules start with, in the order of their cards.
    bool isLayer = false;
};

const QList<Part> &parts()
{
    static const QList<Part> all{
        {"land", QT_TRANSLATE_NOOP("Outline", "Land"), {"terrain", "land", "ground", "paint", "tree"}},
        {"blades", QT_TRANSLATE_NOOP("Outline", "Blades"), {"blades", "calm"}, true},
        {"cards", QT_TRANSLATE_NOOP("Outline", "Cards"), {"card"}, true},
        {"blooms", QT_TRANSLATE_NOOP("Outline", "Flowers"), {"flower"}, true},
        {"wind", QT_TRANSLATE_NOOP("Outline", "Wind"), {"wind", "air"}},
        {"color", QT_TRANSLATE_NOOP("Outline", "Color"), {"color"}},
        {"clouds", QT_TRANSLATE_NOOP("Outline", "Clouds"), {"clouds", "cumulus"}},
        {"light", QT_TRANSLATE_NOOP("Outline", "Light"), {"light", "day", "canopy", "sky", "ridges"}},
        {"lens", QT_TRANSLATE_NOOP("Outline", "Lens"), {"lens", "grade", "pixel"}},
        {"topdown", QT_TRANSLATE_NOOP("Outline", "Top-down"), {"topdown"}},
        {"play", QT_TRANSLATE_NOOP("Outline", "Play"), {"walkers", "play"}},
    };
    return all;
}

/// The chain that a module of the look's own joins, which is also its part's name. Empty if there is none.
QString chainOf(const QString &module, const ShaderLibrary &library)
{
    const auto source = library.ownSources.constFind(module);
    if (source == library.ownSources.cend() || builtInModule(module))
        return {};
    return chainsIn(*source).value(0);
}

/// Hands out each card once.
class CardSorter {
public:
    explicit CardSorter(const Snapshot &snapshot) : m_snapshot(snapshot), m_unsorted(snapshot.library->cards)
    {
    }

    template <class Test>
    QList<OutlineEntry> take(const Test &belongs)
    {
        QList<OutlineEntry> taken;
        for (const Card &card : std::as_const(m_unsorted))
            if (belongs(card))
                taken.append(entryOf(card));
        m_unsorted.removeIf(belongs);
        return taken;
    }

private:
    OutlineEntry entryOf(Card card) const
    {
        card.parameters.clear(); // Only the heading is wanted.
        const Card shown = CardDeclaration::of(card, *m_snapshot.library, m_snapshot.look.graph).card;
        return {card.id,
                card.module.isEmpty() ? shown.title + "  ·  " + card.id : shown.title,
                shown.tooltip,
                {card.id}};
    }

    const Snapshot &m_snapshot;
    QList<Card> m_unsorted;
};

void addPart(QList<OutlineEntry> &entries, const QString &name, const QString &title,
             const QList<OutlineEntry> &cards)
{
    if (cards.isEmpty())
        return;
    OutlineEntry &part = entries.emplaceBack(OutlineEntry{.id = partId(name), .title = title});
    for (const OutlineEntry &card : cards)
        part.cards += card.cards;
    if (cards.size() > 1 || cards.first().title != title)
        part.children = cards;
}

} // namespace

QString partId(const QString &name)
{
    return '\n' + name; // No card's title holds a line break.
}

QList<OutlineEntry> outlineOf(const Snapshot &snapshot)
{
    const ShaderLibrary &library = *snapshot.library;
    CardSorter sorter(snapshot);
    QList<OutlineEntry> outline;
    QList<OutlineEntry> layers;
    for (const Part &part : parts()) {
        QList<OutlineEntry> cards;
        for (const QString &stem : part.stems)
            cards += sorter.take([&](const Card &card) {
                return card.layer.isEmpty() && card.module.startsWith(stem) && builtInModule(card.module);
            });
        cards += sorter.take([&](const Card &card) { return chainOf(card.module, library) == part.name; });
        addPart(part.isLayer ? layers : outline, part.name,
                QCoreApplication::translate("Outline", part.title), cards);
    }
    for (const QString &layer : library.layers)
        addPart(layers, layer, layerTitle(snapshot.look.graph, layer),
                sorter.take([&](const Card &card) { return card.layer == layer; }));
    if (!layers.isEmpty())
        outline.insert(std::min<qsizetype>(outline.size(), 1),
                       OutlineEntry{.id = partId("layers"),
                                    .title = QCoreApplication::translate("Outline", "Layers"),
                                    .children = layers});

    const QList<OutlineEntry> nodes = sorter.take([](const Card &card) { return card.module.isEmpty(); });
    addPart(outline, "own", QCoreApplication::translate("Outline", "Your code"),
            sorter.take([](const Card &) { return true; }));
    if (!nodes.isEmpty())
        outline.append(OutlineEntry{.id = partId("nodes"),
                                    .title = QCoreApplication::translate("Outline", "Nodes"),
                                    .children = nodes});
    return outline;
}

} // namespace sward
