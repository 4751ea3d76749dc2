// Prints, as a Qt Linguist file, what the built-in modules and presets show: lupdate cannot read them.
#include "core/look/preset_store.h"
#include "core/modules/library.h"
#include "core/modules/parameter_reader.h"
#include "core/modules/translated.h"
#include "core/programs/build_library.h"

#include <QCoreApplication>
#include <QTemporaryDir>
#include <QXmlStreamWriter>

namespace {

using namespace sward;

QStringList wordsOf(const QList<Parameter> &parameters)
{
    QStringList words;
    for (const Parameter &parameter : parameters) {
        words << parameter.label << parameter.tooltip;
        for (const QString &choice : parameter.choices)
            words << titleOf(choice);
    }
    return words;
}

QStringList builtInWords()
{
    const LibraryPtr library = buildLibrary({}, {.layers = {{"any1"}}});
    QStringList words;
    for (const Card &card : library->cards)
        words << card.title << card.tooltip;
    words << wordsOf(library->parameters);
    for (const Operator &kind : library->operators)
        words << kind.title << kind.tooltip << wordsOf(kind.sockets);
    const QTemporaryDir noUserPresets;
    for (const PresetEntry &entry : PresetStore(noUserPresets.path()).entries())
        words << entry.title;
    words.removeAll(QString());
    words.removeDuplicates();
    return words;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QFile output;
    if (!output.open(stdout, QIODevice::WriteOnly))
        return 1;
    QXmlStreamWriter xml(&output);
    xml.writeStartDocument();
    xml.writeStartElement("TS");
    xml.writeStartElement("context");
    xml.writeTextElement("name", builtInContext);
    for (const QString &word : builtInWords()) {
        xml.writeStartElement("message");
        xml.writeTextElement("source", word);
        xml.writeEmptyElement("translation");
        xml.writeAttribute("type", "unfinished");
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return xml.hasError() ? 1 : 0;
}
