#include "app/library/species_menu.h"

#include "app/controls/dialogs.h"
#include "app/library/entry_look.h"
#include "app/library/preset_words.h"
#include "core/look/preset_store.h"

#include <QTimer>

namespace sward {

SpeciesMenu::SpeciesMenu(const PresetStore &store, QWidget *parent)
    : QMenu(tr("&Add"), parent), m_store(store)
{
    setObjectName("speciesMenu");
    // A mouse on its way down the menu should not make the picture flicker.
    auto *rest = new QTimer(this);
    rest->setSingleShot(true);
    rest->setInterval(200);
    rest->callOnTimeout(this, [this] {
        const QAction *item = isVisible() ? activeAction() : nullptr;
        for (const PresetEntry &entry : m_store.entries()) {
            if (item && item->data() == entry.path)
                emit restedOn(entry);
        }
    });
    connect(this, &QMenu::hovered, rest, qOverload<>(&QTimer::start));
    connect(&store, &PresetStore::changed, this, &SpeciesMenu::refill);
    refill();
}

void SpeciesMenu::refill()
{
    clear();
    QList<PresetEntry> species = m_store.entries();
    species.removeIf([](const PresetEntry &entry) { return entry.kind != speciesKind; });
    std::ranges::stable_sort(species, {}, [](const PresetEntry &entry) {
        return std::pair(entry.origin, searchable(shownTitle(entry)));
    });
    PresetEntry::Origin origin = PresetEntry::Origin::BuiltIn;
    for (const PresetEntry &entry : std::as_const(species)) {
        if (std::exchange(origin, entry.origin) != entry.origin)
            addSeparator();
        addAction(withoutMnemonics(markedTitle(entry)), this, [this, entry] {
            emit chosen(entry);
        })->setData(entry.path);
    }
}

} // namespace sward
