// The colors, fonts and style of the whole interface: calm and dark, so that the picture is the brightest
// thing.
#pragma once
#include <QColor>
#include <QFont>
#include <QIcon>

class QApplication;

namespace sward {

/// Styles every standard widget. Call it before any is made.
///
/// Widgets opt into variants with dynamic properties: `primary` on a button fills it with the accent, and
/// `role` on a label is "title", "heading", "dim", "warning" or "error". A button with the role "row" is a
/// line of a list.
void applyTheme(QApplication &application);
/// Those in the folder "fonts" beside the program, for a system that has no packages of them. `applyTheme`
/// calls it.
void loadBundledFonts();

namespace theme {

// Surfaces, from the deepest to the highest.
inline constexpr QColor well{0x13, 0x15, 0x17};   ///< Behind pictures and cards; gaps between panels.
inline constexpr QColor base{0x19, 0x1b, 0x1e};   ///< Text fields, lists, code and slider tracks.
inline constexpr QColor panel{0x21, 0x24, 0x27};  ///< Docks, bars and dialogs.
inline constexpr QColor raised{0x2b, 0x2f, 0x33}; ///< Cards, menus and buttons.
inline constexpr QColor hover{0x38, 0x3d, 0x42};
inline constexpr QColor border{0x41, 0x47, 0x4d};

inline constexpr QColor text{0xd6, 0xd9, 0xdc};
inline constexpr QColor dimText{0x96, 0x9d, 0xa4};
inline constexpr QColor disabledText{0x62, 0x68, 0x6e};

inline constexpr QColor accent{0xe0, 0xb5, 0x62};
inline constexpr QColor selection{0x4d, 0x44, 0x30}; ///< Behind selected text and rows.
inline constexpr QColor warning{0xe8, 0x96, 0x58};
inline constexpr QColor error{0xee, 0x74, 0x6c};

[[nodiscard]] QFont interfaceFont();
/// For captions and hints.
[[nodiscard]] QFont smallFont();
[[nodiscard]] QFont headingFont();
[[nodiscard]] QFont codeFont();

/// A one-color file of app/theme/icons, by its bare name, drawn in the theme's colors: accent when checked,
/// dim when disabled.
[[nodiscard]] QIcon icon(const QString &name);
/// The same, in its own colors.
[[nodiscard]] QIcon drawing(const QString &name);

/// Wraps a user's text for a tooltip, where it would otherwise be read as markup.
[[nodiscard]] QString plainToolTip(const QString &plainText);

} // namespace theme
} // namespace sward
