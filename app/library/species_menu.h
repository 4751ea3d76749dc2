// A menu of every species in the library: the built-in ones, and then the user's and the team's.
#pragma once
#include <QMenu>

namespace sward {

class PresetStore;
struct PresetEntry;

class SpeciesMenu : public QMenu {
    Q_OBJECT

public:
    SpeciesMenu(const PresetStore &store, QWidget *parent);

signals:
    void chosen(const sward::PresetEntry &species);
    /// The mouse has stopped on it.
    void restedOn(const sward::PresetEntry &species);

private:
    void refill();

    const PresetStore &m_store;
};

} // namespace sward
