<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en_US">
<context>
    <name>AnnotationReader</name>
    <message>
        <source>“%1” gets no control and stays zero: there is none for the type %2.</source>
        <translation>„%1“ bekommt keinen Regler und bleibt null: Für den Typ %2 gibt es keinen.</translation>
    </message>
    <message>
        <source>Only a float or a @color can be a @field.</source>
        <translation>Nur ein float oder eine @color kann ein @field sein.</translation>
    </message>
    <message>
        <source>Write @phase(speed) on a float, or @phase(speed, direction) on a vec4.</source>
        <translation>Schreibe @phase(speed) an einen float oder @phase(speed, direction) an einen vec4.</translation>
    </message>
    <message>
        <source>This @%1 cannot be read. Write it like %2.</source>
        <translation>Dieses @%1 ist nicht lesbar. Schreibe es wie %2.</translation>
    </message>
    <message>
        <source>@%1 is not an annotation that goes here. These do: @%2.</source>
        <translation>Die Annotation @%1 passt hier nicht. Möglich sind: @%2.</translation>
    </message>
    <message>
        <source>@%1 lacks its closing parenthesis.</source>
        <translation>Bei @%1 fehlt die schließende Klammer.</translation>
    </message>
    <message>
        <source>@%1 is given twice.</source>
        <translation>@%1 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>@%1 goes with the type %2, not %3.</source>
        <translation>@%1 gehört zum Typ %2, nicht zu %3.</translation>
    </message>
    <message>
        <source>@image takes one of: %1.</source>
        <translation>@image erwartet eines von: %1.</translation>
    </message>
    <message>
        <source>Only numbers have a @range.</source>
        <translation>Nur Zahlen haben eine @range.</translation>
    </message>
    <message>
        <source>The first end of a @range must be below the second.</source>
        <translation>Der erste Wert einer @range muss unter dem zweiten liegen.</translation>
    </message>
    <message>
        <source>An image has no @default: its file is chosen in the look.</source>
        <translation>Ein Bild hat kein @default: Seine Datei wird im Look gewählt.</translation>
    </message>
    <message>
        <source>The default lies outside the @range.</source>
        <translation>Der Standardwert liegt außerhalb der @range.</translation>
    </message>
    <message>
        <source>Only a uniform that is a @choice or a bool can be @compiled.</source>
        <translation>Nur ein Uniform mit @choice oder vom Typ bool kann @compiled sein.</translation>
    </message>
</context>
<context>
    <name>Budget</name>
    <message>
        <source>The trees alone have %L1 triangles, which leaves too few of %L2 for the grass. Use fewer trees, or a budget of %L3 or more.</source>
        <translation>Allein die Bäume haben %L1 Dreiecke, womit von %L2 zu wenige für das Gras bleiben. Nimm weniger Bäume oder ein Budget ab %L3.</translation>
    </message>
    <message>
        <source>A budget is %L1 triangles or more, and not %L2.</source>
        <translation>Ein Budget beträgt mindestens %L1 Dreiecke, nicht %L2.</translation>
    </message>
</context>
<context>
    <name>BudgetPreview</name>
    <message>
        <source>As exported, with no budget</source>
        <translation>Wie exportiert, ohne Budget</translation>
    </message>
    <message>
        <source>As exported: %L1 of %L2 triangles in plants and trees, some just out of view</source>
        <translation>Wie exportiert: %L1 von %L2 Dreiecken in Pflanzen und Bäumen, einige knapp außer Sicht</translation>
    </message>
</context>
<context>
    <name>BuiltIn</name>
    <message>
        <source>Bypass</source>
        <translation>Umgehen</translation>
    </message>
    <message>
        <source>Switches this effect off.</source>
        <translation>Schaltet diesen Effekt aus.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>Böen</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>Wiegen</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Wolken</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Flecken</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Jahreszeit</translation>
    </message>
    <message>
        <source>Sheen</source>
        <translation>Schimmer</translation>
    </message>
    <message>
        <source>Blades</source>
        <translation>Halme</translation>
    </message>
    <message>
        <source>Clumps</source>
        <translation>Büschel</translation>
    </message>
    <message>
        <source>Tall grass</source>
        <translation>Hohes Gras</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Blumen</translation>
    </message>
    <message>
        <source>Seed heads</source>
        <translation>Ähren</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>Bemalung</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cards</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Laub</translation>
    </message>
    <message>
        <source>Walkers</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Haze</source>
        <translation>Dunst</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>Low layer</source>
        <translation>Untere Ebene</translation>
    </message>
    <message>
        <source>Middle layer</source>
        <translation>Mittlere Ebene</translation>
    </message>
    <message>
        <source>High layer</source>
        <translation>Obere Ebene</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grading</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <translation>Pixel-Art</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The side of the square in which blades grow. Painted maps and the heightmap span it.</source>
        <translation>Die Seitenlänge des Quadrats, in dem Halme wachsen. Gemalte Maps und die Heightmap überspannen es.</translation>
    </message>
    <message>
        <source>Loop length</source>
        <translation>Schleifendauer</translation>
    </message>
    <message>
        <source>All motion repeats seamlessly after this long. 0 never repeats.</source>
        <translation>Nach dieser Zeit wiederholt sich jede Bewegung nahtlos. 0 wiederholt nie.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Welligkeit</translation>
    </message>
    <message>
        <source>From the hollows to the crests of the rolling ground.</source>
        <translation>Von den Senken bis zu den Kuppen des welligen Bodens.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>From one crest to the next.</source>
        <translation>Von einer Kuppe zur nächsten.</translation>
    </message>
    <message>
        <source>Far hills</source>
        <translation>Ferne Hügel</translation>
    </message>
    <message>
        <source>The height of the hills that ring the horizon.</source>
        <translation>Die Höhe der Hügel rings am Horizont.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Picks another landscape.</source>
        <translation>Wählt eine andere Landschaft.</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>Heightmap</translation>
    </message>
    <message>
        <source>Your own terrain, in place of the rolling ground.</source>
        <translation>Dein eigenes Gelände statt des welligen Bodens.</translation>
    </message>
    <message>
        <source>Map height</source>
        <translation>Map-Höhe</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>How hard it blows. 0 is still air.</source>
        <translation>Wie stark er weht. 0 ist Windstille.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast gust fronts cross the field.</source>
        <translation>Wie schnell Böenfronten über das Feld ziehen.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Where it blows to. 0 is to the right in the top-down view.</source>
        <translation>Wohin er weht. 0 ist in der Draufsicht nach rechts.</translation>
    </message>
    <message>
        <source>The size of a gust.</source>
        <translation>Die Größe einer Böe.</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>How far the grass leans between gusts.</source>
        <translation>Wie weit sich das Gras zwischen den Böen neigt.</translation>
    </message>
    <message>
        <source>Gust force</source>
        <translation>Böenkraft</translation>
    </message>
    <message>
        <source>How far a gust bends the grass.</source>
        <translation>Wie weit eine Böe das Gras biegt.</translation>
    </message>
    <message>
        <source>Gust cover</source>
        <translation>Böenanteil</translation>
    </message>
    <message>
        <source>How much of the field is inside a gust.</source>
        <translation>Wie viel des Feldes in einer Böe liegt.</translation>
    </message>
    <message>
        <source>Gust edge</source>
        <translation>Böenkante</translation>
    </message>
    <message>
        <source>How distinct a gust&apos;s edge is.</source>
        <translation>Wie deutlich der Rand einer Böe ist.</translation>
    </message>
    <message>
        <source>Cross gust</source>
        <translation>Querböe</translation>
    </message>
    <message>
        <source>A weaker gust that crosses the main one at an angle.</source>
        <translation>Eine schwächere Böe, die die Hauptböe schräg kreuzt.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Where gusts come from. A strength map gives them in red; a flow map gives X in red and Z in green.</source>
        <translation>Woher die Böen kommen. Eine Stärke-Map gibt sie in Rot an, eine Flow-Map X in Rot und Z in Grün.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flow</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>A tiling picture that scrolls with the wind.</source>
        <translation>Ein kachelbares Bild, das mit dem Wind wandert.</translation>
    </message>
    <message>
        <source>Small eddies that rock the blades both ways.</source>
        <translation>Kleine Wirbel, die die Halme hin und her wiegen.</translation>
    </message>
    <message>
        <source>Sway size</source>
        <translation>Wirbelgröße</translation>
    </message>
    <message>
        <source>The size of an eddy.</source>
        <translation>Die Größe eines Wirbels.</translation>
    </message>
    <message>
        <source>Flutter</source>
        <translation>Flattern</translation>
    </message>
    <message>
        <source>Each blade&apos;s own quiver.</source>
        <translation>Das eigene Zittern jedes Halms.</translation>
    </message>
    <message>
        <source>Flutter speed</source>
        <translation>Flattertempo</translation>
    </message>
    <message>
        <source>How fast blades quiver.</source>
        <translation>Wie schnell die Halme zittern.</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Bedeckung</translation>
    </message>
    <message>
        <source>How much of the sky is cloud. 0 is clear.</source>
        <translation>Wie viel des Himmels bewölkt ist. 0 ist klar.</translation>
    </message>
    <message>
        <source>The size of one cloud&apos;s shadow.</source>
        <translation>Die Größe eines Wolkenschattens.</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Weichheit</translation>
    </message>
    <message>
        <source>How blurred the edges are.</source>
        <translation>Wie verschwommen die Ränder sind.</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Dunkelheit</translation>
    </message>
    <message>
        <source>How much light a cloud takes away.</source>
        <translation>Wie viel Licht eine Wolke wegnimmt.</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>The color of the light in the darkest shadow.</source>
        <translation>Die Farbe des Lichts im tiefsten Schatten.</translation>
    </message>
    <message>
        <source>How fast the shadows drift.</source>
        <translation>Wie schnell die Schatten ziehen.</translation>
    </message>
    <message>
        <source>Where they drift to.</source>
        <translation>Wohin sie ziehen.</translation>
    </message>
    <message>
        <source>Picks other clouds.</source>
        <translation>Wählt andere Wolken.</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>The colors that the ground wanders between.</source>
        <translation>Die Farben, zwischen denen der Boden wechselt.</translation>
    </message>
    <message>
        <source>The size of its blotches, or of one tile of the texture.</source>
        <translation>Die Größe seiner Flecken oder einer Kachel der Textur.</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Körnung</translation>
    </message>
    <message>
        <source>Fine grit.</source>
        <translation>Feiner Grus.</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>A tiling picture, in place of the colors.</source>
        <translation>Ein kachelbares Bild statt der Farben.</translation>
    </message>
    <message>
        <source>Blade</source>
        <translation>Halm</translation>
    </message>
    <message>
        <source>A blade, from root to tip.</source>
        <translation>Ein Halm, von der Wurzel bis zur Spitze.</translation>
    </message>
    <message>
        <source>Tall</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>A blade of tall grass, from root to tip.</source>
        <translation>Ein Halm hohen Grases, von der Wurzel bis zur Spitze.</translation>
    </message>
    <message>
        <source>Multiplies all the grass. Wire it to vary across the field.</source>
        <translation>Multipliziert alles Gras. Verbinde es, um es über das Feld zu variieren.</translation>
    </message>
    <message>
        <source>Ground blend</source>
        <translation>Bodenanteil</translation>
    </message>
    <message>
        <source>How much of the ground&apos;s color climbs each blade.</source>
        <translation>Wie viel der Bodenfarbe an jedem Halm hochsteigt.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>With &quot;ground&quot;, each blade starts in the ground&apos;s color and darkens toward its tip.</source>
        <translation>Bei „Boden“ beginnt jeder Halm in der Bodenfarbe und wird zur Spitze dunkler.</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Tip shade</source>
        <translation>Spitzenton</translation>
    </message>
    <message>
        <source>What is left of the ground&apos;s brightness at the tip.</source>
        <translation>Was an der Spitze von der Helligkeit des Bodens bleibt.</translation>
    </message>
    <message>
        <source>Tints</source>
        <translation>Tönungen</translation>
    </message>
    <message>
        <source>Tints that drift across the field. White changes nothing.</source>
        <translation>Tönungen, die über das Feld wandern. Weiß ändert nichts.</translation>
    </message>
    <message>
        <source>The size of a patch.</source>
        <translation>Die Größe eines Flecks.</translation>
    </message>
    <message>
        <source>Mottle</source>
        <translation>Sprenkel</translation>
    </message>
    <message>
        <source>Light and dark mottling inside each patch.</source>
        <translation>Helle und dunkle Sprenkel in jedem Fleck.</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Each blade is tinted by one of these. White changes nothing.</source>
        <translation>Jeder Halm wird mit einer davon getönt. Weiß ändert nichts.</translation>
    </message>
    <message>
        <source>Palette amount</source>
        <translation>Palettenanteil</translation>
    </message>
    <message>
        <source>How strongly the palette tints.</source>
        <translation>Wie stark die Palette tönt.</translation>
    </message>
    <message>
        <source>A picture stretched over the whole field that multiplies the grass.</source>
        <translation>Ein über das ganze Feld gespanntes Bild, das das Gras multipliziert.</translation>
    </message>
    <message>
        <source>0 is summer, 1 autumn gold and 2 winter straw.</source>
        <translation>0 ist Sommer, 1 Herbstgold und 2 Winterstroh.</translation>
    </message>
    <message>
        <source>Autumn</source>
        <translation>Herbst</translation>
    </message>
    <message>
        <source>The grass in autumn. Each patch takes its own color from this.</source>
        <translation>Das Gras im Herbst. Jeder Fleck nimmt daraus seine eigene Farbe.</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>Winter</translation>
    </message>
    <message>
        <source>The grass in winter.</source>
        <translation>Das Gras im Winter.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>How much sooner some patches turn than others.</source>
        <translation>Wie viel früher sich manche Flecken färben als andere.</translation>
    </message>
    <message>
        <source>The color that grass turns where the wind bends it.</source>
        <translation>Die Farbe, die das Gras annimmt, wo der Wind es biegt.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>How far it turns that color.</source>
        <translation>Wie weit es diese Farbe annimmt.</translation>
    </message>
    <message>
        <source>Full at</source>
        <translation>Voll bei</translation>
    </message>
    <message>
        <source>The bend at which the sheen is full.</source>
        <translation>Die Biegung, bei der der Schimmer voll ist.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Blades per square meter, near the camera.</source>
        <translation>Halme pro Quadratmeter, nahe der Kamera.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The length of a typical blade.</source>
        <translation>Die Länge eines typischen Halms.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>At its widest.</source>
        <translation>An der breitesten Stelle.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>How far blades arch at rest.</source>
        <translation>Wie weit sich Halme in Ruhe wölben.</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Vielfalt</translation>
    </message>
    <message>
        <source>How much blades differ in height and width.</source>
        <translation>Wie sehr sich Halme in Höhe und Breite unterscheiden.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifheit</translation>
    </message>
    <message>
        <source>Resistance to the wind. It varies from blade to blade around this.</source>
        <translation>Der Widerstand gegen den Wind. Er schwankt von Halm zu Halm um diesen Wert.</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>Verjüngung</translation>
    </message>
    <message>
        <source>0 is a full leaf and 1 a plain spike.</source>
        <translation>0 ist ein volles Blatt, 1 eine schlichte Spitze.</translation>
    </message>
    <message>
        <source>Thicken</source>
        <translation>Verdicken</translation>
    </message>
    <message>
        <source>Widens blades that are seen from the side, so that they do not vanish.</source>
        <translation>Verbreitert Halme, die von der Seite zu sehen sind, damit sie nicht verschwinden.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Mesh</translation>
    </message>
    <message>
        <source>From one clump to the next.</source>
        <translation>Von einem Büschel zum nächsten.</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Raffung</translation>
    </message>
    <message>
        <source>Gathers the roots toward the middle.</source>
        <translation>Zieht die Wurzeln zur Mitte.</translation>
    </message>
    <message>
        <source>Splay</source>
        <translation>Spreizung</translation>
    </message>
    <message>
        <source>Splays the blades outward.</source>
        <translation>Spreizt die Halme nach außen.</translation>
    </message>
    <message>
        <source>How much clumps differ in height.</source>
        <translation>Wie sehr sich Büschel in der Höhe unterscheiden.</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Schattierung</translation>
    </message>
    <message>
        <source>How much clumps differ in brightness.</source>
        <translation>Wie sehr sich Büschel in der Helligkeit unterscheiden.</translation>
    </message>
    <message>
        <source>How much of the field is tall.</source>
        <translation>Wie viel des Feldes hoch steht.</translation>
    </message>
    <message>
        <source>How many times taller it is.</source>
        <translation>Um wie viel Mal höher es ist.</translation>
    </message>
    <message>
        <source>The size of a tall patch.</source>
        <translation>Die Größe einer hohen Stelle.</translation>
    </message>
    <message>
        <source>How gradually short grass turns tall.</source>
        <translation>Wie allmählich kurzes Gras in hohes übergeht.</translation>
    </message>
    <message>
        <source>Full density to</source>
        <translation>Volle Dichte bis</translation>
    </message>
    <message>
        <source>Beyond this, blades thin out and widen to match.</source>
        <translation>Dahinter werden die Halme lichter und entsprechend breiter.</translation>
    </message>
    <message>
        <source>Blades to</source>
        <translation>Halme bis</translation>
    </message>
    <message>
        <source>Where the last blades give way to cards or to the painted ground.</source>
        <translation>Wo die letzten Halme den Cards oder dem gemalten Boden weichen.</translation>
    </message>
    <message>
        <source>Flowers per square meter, in the heart of a drift.</source>
        <translation>Blumen pro Quadratmeter, mitten in einem Bestand.</translation>
    </message>
    <message>
        <source>Each drift is one of these.</source>
        <translation>Jeder Bestand hat eine davon.</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Auge</translation>
    </message>
    <message>
        <source>The middle of each flower.</source>
        <translation>Die Mitte jeder Blüte.</translation>
    </message>
    <message>
        <source>Across the head.</source>
        <translation>Quer über die Blüte.</translation>
    </message>
    <message>
        <source>How much of the field the drifts cover.</source>
        <translation>Wie viel des Feldes die Bestände bedecken.</translation>
    </message>
    <message>
        <source>Drift size</source>
        <translation>Bestandsgröße</translation>
    </message>
    <message>
        <source>The size of a drift.</source>
        <translation>Die Größe eines Bestands.</translation>
    </message>
    <message>
        <source>In tall grass</source>
        <translation>Im hohen Gras</translation>
    </message>
    <message>
        <source>Keeps flowers to the tall grass.</source>
        <translation>Hält die Blumen im hohen Gras.</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>Makes them brighter than their light, as at night.</source>
        <translation>Macht sie heller als ihr Licht, etwa bei Nacht.</translation>
    </message>
    <message>
        <source>Petals</source>
        <translation>Blütenblätter</translation>
    </message>
    <message>
        <source>On each head.</source>
        <translation>An jeder Blüte.</translation>
    </message>
    <message>
        <source>Seed heads per square meter of tall grass.</source>
        <translation>Ähren pro Quadratmeter hohen Grases.</translation>
    </message>
    <message>
        <source>Their color.</source>
        <translation>Ihre Farbe.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>From the stem to the tip.</source>
        <translation>Vom Stängel bis zur Spitze.</translation>
    </message>
    <message>
        <source>Fluff</source>
        <translation>Flaum</translation>
    </message>
    <message>
        <source>0 is a slim ear and 1 a broad feather.</source>
        <translation>0 ist eine schlanke Ähre, 1 ein breiter Wedel.</translation>
    </message>
    <message>
        <source>Black is bare ground.</source>
        <translation>Schwarz ist kahler Boden.</translation>
    </message>
    <message>
        <source>Middle gray keeps the height; white doubles it.</source>
        <translation>Mittleres Grau lässt die Höhe, wie sie ist; Weiß verdoppelt sie.</translation>
    </message>
    <message>
        <source>Dyes the grass.</source>
        <translation>Färbt das Gras.</translation>
    </message>
    <message>
        <source>White is a carpet of flowers, and black is none.</source>
        <translation>Weiß ist ein Blumenteppich, Schwarz ohne Blumen.</translation>
    </message>
    <message>
        <source>&quot;far&quot; stands billboards beyond the blades. &quot;billboards&quot; and &quot;crossed&quot; replace the blades.</source>
        <translation>„Fern“ stellt Billboards hinter die Halme. „Billboards“ und „Gekreuzt“ ersetzen die Halme.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Fern</translation>
    </message>
    <message>
        <source>Billboards</source>
        <translation>Billboards</translation>
    </message>
    <message>
        <source>Crossed</source>
        <translation>Gekreuzt</translation>
    </message>
    <message>
        <source>Cards per square meter, near the camera.</source>
        <translation>Cards pro Quadratmeter, nahe der Kamera.</translation>
    </message>
    <message>
        <source>Across one card.</source>
        <translation>Quer über eine Card.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Where the last cards give way to the painted ground.</source>
        <translation>Wo die letzten Cards dem gemalten Boden weichen.</translation>
    </message>
    <message>
        <source>Blades in the generated tuft.</source>
        <translation>Halme im erzeugten Büschel.</translation>
    </message>
    <message>
        <source>Keep color</source>
        <translation>Farbe behalten</translation>
    </message>
    <message>
        <source>0 tints your picture like the grass; 1 keeps its own colors.</source>
        <translation>0 tönt dein Bild wie das Gras; 1 behält seine eigenen Farben.</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Whether a shadow&apos;s edge crosses a card, or takes the whole clump at its root.</source>
        <translation>Ob eine Schattenkante über eine Card läuft oder das ganze Büschel an der Wurzel erfasst.</translation>
    </message>
    <message>
        <source>Clump</source>
        <translation>Büschel</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How many there are.</source>
        <translation>Wie viele es gibt.</translation>
    </message>
    <message>
        <source>The radius that they are scattered over.</source>
        <translation>Der Radius, über den sie verstreut sind.</translation>
    </message>
    <message>
        <source>Clearing</source>
        <translation>Lichtung</translation>
    </message>
    <message>
        <source>The radius that is kept free in the middle.</source>
        <translation>Der Radius, der in der Mitte frei bleibt.</translation>
    </message>
    <message>
        <source>Of a typical tree.</source>
        <translation>Die eines typischen Baums.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>How lumpy the canopy is.</source>
        <translation>Wie buckelig die Krone ist.</translation>
    </message>
    <message>
        <source>Bark</source>
        <translation>Rinde</translation>
    </message>
    <message>
        <source>The trunk&apos;s color.</source>
        <translation>Die Farbe des Stamms.</translation>
    </message>
    <message>
        <source>Picks another grove.</source>
        <translation>Wählt einen anderen Hain.</translation>
    </message>
    <message>
        <source>From the canopy&apos;s underside to its crown.</source>
        <translation>Von der Unterseite der Krone bis zum Wipfel.</translation>
    </message>
    <message>
        <source>Of one leaf card, as a share of the canopy.</source>
        <translation>Die einer Laub-Card, als Anteil an der Krone.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>How far leaves turn in the wind.</source>
        <translation>Wie weit sich Blätter im Wind drehen.</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>Lichtsaum</translation>
    </message>
    <message>
        <source>A stepped light on the canopy&apos;s sunlit edge.</source>
        <translation>Ein gestuftes Licht am sonnigen Rand der Krone.</translation>
    </message>
    <message>
        <source>Rim color</source>
        <translation>Saumfarbe</translation>
    </message>
    <message>
        <source>The color of that light.</source>
        <translation>Die Farbe dieses Lichts.</translation>
    </message>
    <message>
        <source>How many there are. Drag one in the viewport to lead it yourself.</source>
        <translation>Wie viele es gibt. Ziehe eine im Viewport, um sie selbst zu führen.</translation>
    </message>
    <message>
        <source>How fast they walk.</source>
        <translation>Wie schnell sie gehen.</translation>
    </message>
    <message>
        <source>Roam</source>
        <translation>Streifradius</translation>
    </message>
    <message>
        <source>How far their paths stray from the middle of the field.</source>
        <translation>Wie weit ihre Wege von der Mitte des Feldes wegführen.</translation>
    </message>
    <message>
        <source>From feet to crown.</source>
        <translation>Von den Füßen bis zum Scheitel.</translation>
    </message>
    <message>
        <source>Their cloaks.</source>
        <translation>Ihre Umhänge.</translation>
    </message>
    <message>
        <source>Trail radius</source>
        <translation>Spurradius</translation>
    </message>
    <message>
        <source>How far to each side the grass gives way.</source>
        <translation>Wie weit das Gras zu jeder Seite ausweicht.</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Erholung</translation>
    </message>
    <message>
        <source>How long trodden grass takes to stand up again.</source>
        <translation>Wie lange niedergetretenes Gras zum Aufrichten braucht.</translation>
    </message>
    <message>
        <source>The heading toward the sun.</source>
        <translation>Die Richtung zur Sonne.</translation>
    </message>
    <message>
        <source>Above the horizon.</source>
        <translation>Über dem Horizont.</translation>
    </message>
    <message>
        <source>The color of sunlit things.</source>
        <translation>Die Farbe von allem in der Sonne.</translation>
    </message>
    <message>
        <source>How bright they are.</source>
        <translation>Wie hell es ist.</translation>
    </message>
    <message>
        <source>Shade color</source>
        <translation>Schattenfarbe</translation>
    </message>
    <message>
        <source>The color of the light that is left in the shade.</source>
        <translation>Die Farbe des Lichts, das im Schatten bleibt.</translation>
    </message>
    <message>
        <source>How deep the shadows of trees, hills and walkers are.</source>
        <translation>Wie tief die Schatten von Bäumen, Hügeln und Figuren sind.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>&quot;unlit&quot; shows colors as they are, under shadows alone. &quot;cel&quot; cuts the light into bands.</source>
        <translation>„Unbeleuchtet“ zeigt Farben, wie sie sind, nur mit Schatten. „Cel“ teilt das Licht in Stufen.</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Beleuchtet</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>Unbeleuchtet</translation>
    </message>
    <message>
        <source>Cel</source>
        <translation>Cel</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Levels of light.</source>
        <translation>Die Zahl der Lichtstufen.</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>Diffus</translation>
    </message>
    <message>
        <source>How much slopes and blades that face away from the sun darken.</source>
        <translation>Wie stark Hänge und Halme abdunkeln, die von der Sonne abgewandt sind.</translation>
    </message>
    <message>
        <source>Dark roots</source>
        <translation>Dunkle Wurzeln</translation>
    </message>
    <message>
        <source>Darkens the grass toward its roots.</source>
        <translation>Dunkelt das Gras zu den Wurzeln hin ab.</translation>
    </message>
    <message>
        <source>Sunlight that shines through the leaves.</source>
        <translation>Sonnenlicht, das durch die Blätter scheint.</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>Glanz</translation>
    </message>
    <message>
        <source>The glint of bent blades that catch the sun.</source>
        <translation>Das Glitzern gebogener Halme, die die Sonne einfangen.</translation>
    </message>
    <message>
        <source>Own normal</source>
        <translation>Eigene Normale</translation>
    </message>
    <message>
        <source>0 lights all blades like the ground; 1 lights each by its own face.</source>
        <translation>0 beleuchtet alle Halme wie den Boden, 1 jeden nach seiner eigenen Fläche.</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Rundung</translation>
    </message>
    <message>
        <source>Rounds each blade from edge to edge.</source>
        <translation>Rundet jeden Halm von Kante zu Kante.</translation>
    </message>
    <message>
        <source>From the horizon up.</source>
        <translation>Vom Horizont aufwärts.</translation>
    </message>
    <message>
        <source>Glow color</source>
        <translation>Leuchtfarbe</translation>
    </message>
    <message>
        <source>The sun&apos;s disk and the halo around it.</source>
        <translation>Die Sonnenscheibe und ihr Hof.</translation>
    </message>
    <message>
        <source>How bright the halo is.</source>
        <translation>Wie hell der Hof ist.</translation>
    </message>
    <message>
        <source>Cloud light</source>
        <translation>Wolkenlicht</translation>
    </message>
    <message>
        <source>The sunlit side of clouds.</source>
        <translation>Die Sonnenseite der Wolken.</translation>
    </message>
    <message>
        <source>Cloud shade</source>
        <translation>Wolkenschatten</translation>
    </message>
    <message>
        <source>Their shaded side.</source>
        <translation>Ihre Schattenseite.</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Berge</translation>
    </message>
    <message>
        <source>The height of the mountains on the horizon.</source>
        <translation>Die Höhe der Berge am Horizont.</translation>
    </message>
    <message>
        <source>Mountain color</source>
        <translation>Bergfarbe</translation>
    </message>
    <message>
        <source>Their color, before haze.</source>
        <translation>Ihre Farbe, ohne Dunst.</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>How far down them the snow lies.</source>
        <translation>Wie weit herab der Schnee liegt.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>How bright the stars are.</source>
        <translation>Wie hell die Sterne sind.</translation>
    </message>
    <message>
        <source>The color that far things fade to.</source>
        <translation>Die Farbe, in der Fernes verblasst.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>Where things are half hidden.</source>
        <translation>Wo die Dinge halb verborgen sind.</translation>
    </message>
    <message>
        <source>The size of all tufts.</source>
        <translation>Die Größe aller Büschel.</translation>
    </message>
    <message>
        <source>How broad their blades are.</source>
        <translation>Wie breit ihre Halme sind.</translation>
    </message>
    <message>
        <source>Clumpy light and dark, which stands in for blades that are too far to see.</source>
        <translation>Klumpiges Hell und Dunkel, das für Halme steht, die zu fern zum Sehen sind.</translation>
    </message>
    <message>
        <source>Multiplies its color, from root to tip.</source>
        <translation>Multipliziert ihre Farbe, von der Wurzel bis zur Spitze.</translation>
    </message>
    <message>
        <source>The share of its cells that hold a tuft.</source>
        <translation>Der Anteil ihrer Zellen, in denen ein Büschel steht.</translation>
    </message>
    <message>
        <source>How long its blades are.</source>
        <translation>Wie lang ihre Halme sind.</translation>
    </message>
    <message>
        <source>How far the wind bends them.</source>
        <translation>Wie weit der Wind sie biegt.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Multiplies all light.</source>
        <translation>Multipliziert alles Licht.</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Spreads darks and lights apart.</source>
        <translation>Zieht Dunkel und Hell auseinander.</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>0 is gray.</source>
        <translation>0 ist grau.</translation>
    </message>
    <message>
        <source>Warmth</source>
        <translation>Wärme</translation>
    </message>
    <message>
        <source>Shifts toward blue or amber.</source>
        <translation>Verschiebt zu Blau oder Bernstein.</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Anhebung</translation>
    </message>
    <message>
        <source>The color that black is lifted to.</source>
        <translation>Die Farbe, auf die Schwarz angehoben wird.</translation>
    </message>
    <message>
        <source>Vignette</source>
        <translation>Vignette</translation>
    </message>
    <message>
        <source>Darkens the corners.</source>
        <translation>Dunkelt die Ecken ab.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Draws at low resolution. With an orthographic camera, pixels hold still as it pans.</source>
        <translation>Zeichnet in niedriger Auflösung. Mit einer orthografischen Kamera bleiben die Pixel beim Verschieben ruhig.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>About how many rows of pixels the picture has.</source>
        <translation>Ungefähr wie viele Pixelzeilen das Bild hat.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Kontur</translation>
    </message>
    <message>
        <source>Darkens the edges of trees and walkers. Grass is never outlined.</source>
        <translation>Dunkelt die Ränder von Bäumen und Figuren ab. Gras bekommt nie eine Kontur.</translation>
    </message>
    <message>
        <source>Lock to palette</source>
        <translation>Nur Palette</translation>
    </message>
    <message>
        <source>Uses the palette&apos;s colors and no others.</source>
        <translation>Verwendet die Farben der Palette und keine anderen.</translation>
    </message>
    <message>
        <source>The colors to lock to.</source>
        <translation>Die Farben, auf die beschränkt wird.</translation>
    </message>
    <message>
        <source>Remap</source>
        <translation>Umrechnen</translation>
    </message>
    <message>
        <source>Stretches one range of numbers onto another, or turns it over.</source>
        <translation>Streckt einen Zahlenbereich auf einen anderen oder dreht ihn um.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>From low</source>
        <translation>Eingang min.</translation>
    </message>
    <message>
        <source>The input that gives To low.</source>
        <translation>Die Eingabe, die „Ausgang min.“ ergibt.</translation>
    </message>
    <message>
        <source>From high</source>
        <translation>Eingang max.</translation>
    </message>
    <message>
        <source>The input that gives To high.</source>
        <translation>Die Eingabe, die „Ausgang max.“ ergibt.</translation>
    </message>
    <message>
        <source>To low</source>
        <translation>Ausgang min.</translation>
    </message>
    <message>
        <source>To high</source>
        <translation>Ausgang max.</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>Begrenzen</translation>
    </message>
    <message>
        <source>Keeps the output between To low and To high.</source>
        <translation>Hält die Ausgabe zwischen „Ausgang min.“ und „Ausgang max.“.</translation>
    </message>
    <message>
        <source>Bends numbers in 0..1 along a curve that you draw.</source>
        <translation>Biegt Zahlen in 0..1 entlang einer Kurve, die du zeichnest.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>The input runs from left to right.</source>
        <translation>Die Eingabe läuft von links nach rechts.</translation>
    </message>
    <message>
        <source>Turns numbers in 0..1 into colors.</source>
        <translation>Macht aus Zahlen in 0..1 Farben.</translation>
    </message>
    <message>
        <source>White leaves a wired color as it is.</source>
        <translation>Weiß lässt eine verbundene Farbe, wie sie ist.</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Blends two numbers.</source>
        <translation>Mischt zwei Zahlen.</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>0 gives A, and 1 gives B.</source>
        <translation>0 ergibt A, 1 ergibt B.</translation>
    </message>
    <message>
        <source>Mix colors</source>
        <translation>Farben mischen</translation>
    </message>
    <message>
        <source>Blends two colors.</source>
        <translation>Mischt zwei Farben.</translation>
    </message>
    <message>
        <source>Math</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Combines two numbers. Above and Below give 1 or 0.</source>
        <translation>Verknüpft zwei Zahlen. „Größer“ und „Kleiner“ ergeben 1 oder 0.</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Rechenart</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Subtrahieren</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>Dividieren</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potenz</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Soft random patches.</source>
        <translation>Weiche, zufällige Flecken.</translation>
    </message>
    <message>
        <source>How much of the field is high.</source>
        <translation>Wie viel des Feldes hoch ist.</translation>
    </message>
    <message>
        <source>From a gentle swell to a hard edge.</source>
        <translation>Von sanftem Anschwellen bis zur harten Kante.</translation>
    </message>
    <message>
        <source>Frays the patches.</source>
        <translation>Franst die Flecken aus.</translation>
    </message>
    <message>
        <source>Picks another pattern.</source>
        <translation>Wählt ein anderes Muster.</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>The output between the patches.</source>
        <translation>Die Ausgabe zwischen den Flecken.</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>The output inside them.</source>
        <translation>Die Ausgabe in ihnen.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Irregular plots, or round spots.</source>
        <translation>Unregelmäßige Parzellen oder runde Tupfen.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Plots each have one random value; spots are round.</source>
        <translation>Parzellen haben je einen Zufallswert; Tupfen sind rund.</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Parzellen</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>Tupfen</translation>
    </message>
    <message>
        <source>From one cell to the next.</source>
        <translation>Von einer Zelle zur nächsten.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>A spot&apos;s size, in cells.</source>
        <translation>Die Größe eines Tupfens, in Zellen.</translation>
    </message>
    <message>
        <source>How gently a spot fades.</source>
        <translation>Wie sanft ein Tupfen ausläuft.</translation>
    </message>
    <message>
        <source>The lowest output.</source>
        <translation>Die niedrigste Ausgabe.</translation>
    </message>
    <message>
        <source>The highest output.</source>
        <translation>Die höchste Ausgabe.</translation>
    </message>
    <message>
        <source>Distance from a point</source>
        <translation>Abstand zum Punkt</translation>
    </message>
    <message>
        <source>Rings a point: for a clearing, a campfire or the edge of a meadow.</source>
        <translation>Umringt einen Punkt: für eine Lichtung, ein Lagerfeuer oder den Rand einer Wiese.</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>X and Z.</source>
        <translation>X und Z.</translation>
    </message>
    <message>
        <source>Where the change starts.</source>
        <translation>Wo der Übergang beginnt.</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>How far it takes.</source>
        <translation>Wie weit er reicht.</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Innen</translation>
    </message>
    <message>
        <source>The output near the point.</source>
        <translation>Die Ausgabe nahe dem Punkt.</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Außen</translation>
    </message>
    <message>
        <source>The output far from it.</source>
        <translation>Die Ausgabe fern von ihm.</translation>
    </message>
    <message>
        <source>Painted map</source>
        <translation>Gemalte Map</translation>
    </message>
    <message>
        <source>Whatever you paint on the ground.</source>
        <translation>Was immer du auf den Boden malst.</translation>
    </message>
    <message>
        <source>Paint it with the brush.</source>
        <translation>Male sie mit dem Pinsel.</translation>
    </message>
    <message>
        <source>Unpainted</source>
        <translation>Unbemalt</translation>
    </message>
    <message>
        <source>The output where there is no paint.</source>
        <translation>Die Ausgabe, wo keine Farbe ist.</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Gemalt</translation>
    </message>
    <message>
        <source>The output under white paint.</source>
        <translation>Die Ausgabe unter weißer Farbe.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>One channel of a picture, as a mask.</source>
        <translation>Ein Kanal eines Bildes, als Maske.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>A PNG, JPEG or TGA.</source>
        <translation>Ein PNG, JPEG oder TGA.</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassung</translation>
    </message>
    <message>
        <source>Repeats it, or stretches it once over the field.</source>
        <translation>Wiederholt es oder spannt es einmal über das Feld.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>The width of a tile.</source>
        <translation>Die Breite einer Kachel.</translation>
    </message>
    <message>
        <source>The output under black.</source>
        <translation>Die Ausgabe unter Schwarz.</translation>
    </message>
    <message>
        <source>The output under white.</source>
        <translation>Die Ausgabe unter Weiß.</translation>
    </message>
    <message>
        <source>Color image</source>
        <translation>Farbbild</translation>
    </message>
    <message>
        <source>The colors of a picture.</source>
        <translation>Die Farben eines Bildes.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Gefälle</translation>
    </message>
    <message>
        <source>Tells level ground from steep ground. Wire it to the density, and slopes go bare.</source>
        <translation>Unterscheidet ebenen von steilem Boden. Mit der Dichte verbunden, werden Hänge kahl.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Ground is level up to this angle.</source>
        <translation>Bis zu diesem Winkel ist der Boden eben.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>It is steep from this angle on.</source>
        <translation>Ab diesem Winkel ist er steil.</translation>
    </message>
    <message>
        <source>On level</source>
        <translation>Im Ebenen</translation>
    </message>
    <message>
        <source>The output on level ground.</source>
        <translation>Die Ausgabe auf ebenem Boden.</translation>
    </message>
    <message>
        <source>On steep</source>
        <translation>Im Steilen</translation>
    </message>
    <message>
        <source>The output on steep ground.</source>
        <translation>Die Ausgabe auf steilem Boden.</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>Höhenlage</translation>
    </message>
    <message>
        <source>Tells hollows from hilltops.</source>
        <translation>Unterscheidet Senken von Kuppen.</translation>
    </message>
    <message>
        <source>Ground is low up to this height.</source>
        <translation>Bis zu dieser Höhe liegt der Boden tief.</translation>
    </message>
    <message>
        <source>It is high from this height on.</source>
        <translation>Ab dieser Höhe liegt er hoch.</translation>
    </message>
    <message>
        <source>The output on low ground.</source>
        <translation>Die Ausgabe auf tiefem Boden.</translation>
    </message>
    <message>
        <source>The output on high ground.</source>
        <translation>Die Ausgabe auf hohem Boden.</translation>
    </message>
    <message>
        <source>Gust</source>
        <translation>Böe</translation>
    </message>
    <message>
        <source>Follows the gusts as they cross the field.</source>
        <translation>Folgt den Böen auf ihrem Weg über das Feld.</translation>
    </message>
    <message>
        <source>In calm</source>
        <translation>Bei Flaute</translation>
    </message>
    <message>
        <source>The output between gusts.</source>
        <translation>Die Ausgabe zwischen den Böen.</translation>
    </message>
    <message>
        <source>In gust</source>
        <translation>In der Böe</translation>
    </message>
    <message>
        <source>The output inside one.</source>
        <translation>Die Ausgabe in einer Böe.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Wolke</translation>
    </message>
    <message>
        <source>Follows the shadows of the clouds.</source>
        <translation>Folgt den Schatten der Wolken.</translation>
    </message>
    <message>
        <source>In sun</source>
        <translation>In der Sonne</translation>
    </message>
    <message>
        <source>The output in the sun.</source>
        <translation>Die Ausgabe in der Sonne.</translation>
    </message>
    <message>
        <source>In shade</source>
        <translation>Im Schatten</translation>
    </message>
    <message>
        <source>The output in a cloud&apos;s shadow.</source>
        <translation>Die Ausgabe im Schatten einer Wolke.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Rises and falls as time passes. Wire a pattern to Delay, and waves run along it.</source>
        <translation>Steigt und fällt mit der Zeit. Verbinde ein Muster mit „Verzögerung“, und Wellen laufen daran entlang.</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>Puls</translation>
    </message>
    <message>
        <source>Cycles a second.</source>
        <translation>Zyklen pro Sekunde.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>In cycles.</source>
        <translation>In Zyklen.</translation>
    </message>
    <message>
        <source>Alpine</source>
        <translation>Alm</translation>
    </message>
    <message>
        <source>Blue hour</source>
        <translation>Blaue Stunde</translation>
    </message>
    <message>
        <source>Breeze</source>
        <translation>Brise</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Flaute</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Cutout</source>
        <translation>Scherenschnitt</translation>
    </message>
    <message>
        <source>Eddies</source>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>Evening wisps</source>
        <translation>Abendschleier</translation>
    </message>
    <message>
        <source>Fair weather</source>
        <translation>Schönwetter</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Raureif</translation>
    </message>
    <message>
        <source>Gale</source>
        <translation>Sturmwind</translation>
    </message>
    <message>
        <source>Gusty</source>
        <translation>Böig</translation>
    </message>
    <message>
        <source>Handheld</source>
        <translation>Handheld</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Ernte</translation>
    </message>
    <message>
        <source>Hay</source>
        <translation>Heu</translation>
    </message>
    <message>
        <source>Highland</source>
        <translation>Hochland</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>Moonlit</source>
        <translation>Mondschein</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>Bedeckt</translation>
    </message>
    <message>
        <source>Pampas</source>
        <translation>Pampa</translation>
    </message>
    <message>
        <source>Rain soaked</source>
        <translation>Regennass</translation>
    </message>
    <message>
        <source>Rolling waves</source>
        <translation>Wogen</translation>
    </message>
    <message>
        <source>Silver gold</source>
        <translation>Silbergold</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Frühling</translation>
    </message>
    <message>
        <source>Squall</source>
        <translation>Sturmböe</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Gewitter</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Stubble</source>
        <translation>Stoppeln</translation>
    </message>
    <message>
        <source>What a cut leaves standing.</source>
        <translation>Was nach einem Schnitt stehen bleibt.</translation>
    </message>
    <message>
        <source>Straw</source>
        <translation>Stroh</translation>
    </message>
    <message>
        <source>The color of fresh stubble.</source>
        <translation>Die Farbe frischer Stoppeln.</translation>
    </message>
    <message>
        <source>Straw amount</source>
        <translation>Strohanteil</translation>
    </message>
    <message>
        <source>Regrowth</source>
        <translation>Nachwachsen</translation>
    </message>
    <message>
        <source>How long cut grass takes to grow back, and a dye to fade, once its time is up.</source>
        <translation>Wie lange gemähtes Gras zum Nachwachsen und eine Färbung zum Verblassen braucht, wenn ihre Zeit um ist.</translation>
    </message>
    <message>
        <source>Ash</source>
        <translation>Asche</translation>
    </message>
    <message>
        <source>The color of burnt grass.</source>
        <translation>Die Farbe verbrannten Grases.</translation>
    </message>
    <message>
        <source>Blast force</source>
        <translation>Stoßkraft</translation>
    </message>
    <message>
        <source>How far a blast bends the grass.</source>
        <translation>Wie weit eine Druckwelle das Gras biegt.</translation>
    </message>
    <message>
        <source>Blast width</source>
        <translation>Stoßbreite</translation>
    </message>
    <message>
        <source>The width of its ring, as a share of its radius.</source>
        <translation>Die Breite ihres Rings als Anteil ihres Radius.</translation>
    </message>
    <message>
        <source>Blast time</source>
        <translation>Stoßdauer</translation>
    </message>
    <message>
        <source>How long the ring takes to spread.</source>
        <translation>Wie lange der Ring zum Ausbreiten braucht.</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>Kräuseln</translation>
    </message>
    <message>
        <source>The ripples in a local wind, such as a helicopter&apos;s.</source>
        <translation>Die Wellen in einem örtlichen Wind, etwa dem eines Hubschraubers.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Pfade</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Grass rules</source>
        <translation>Grasregeln</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>Pflanze</translation>
    </message>
    <message>
        <source>Leaves and heads</source>
        <translation>Blätter und Köpfe</translation>
    </message>
    <message>
        <source>Plant color</source>
        <translation>Pflanzenfarbe</translation>
    </message>
    <message>
        <source>Where it grows</source>
        <translation>Wo sie wächst</translation>
    </message>
    <message>
        <source>Sculpting</source>
        <translation>Modellierung</translation>
    </message>
    <message>
        <source>Where the brush has raised and lowered the ground. Middle gray keeps it, and white is 16 m higher.</source>
        <translation>Wo der Pinsel den Boden gehoben und gesenkt hat. Mittelgrau belässt ihn, Weiß liegt 16 m höher.</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>Fluten</translation>
    </message>
    <message>
        <source>Floods all the land below the level.</source>
        <translation>Flutet alles Land unterhalb des Wasserstands.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>The altitude of its surface.</source>
        <translation>Die Höhe seiner Oberfläche.</translation>
    </message>
    <message>
        <source>From the shallows to the deep.</source>
        <translation>Vom Seichten bis ins Tiefe.</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>Klarheit</translation>
    </message>
    <message>
        <source>How far down the bed shows.</source>
        <translation>Bis in welche Tiefe der Grund zu sehen ist.</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Spiegelung</translation>
    </message>
    <message>
        <source>How much it mirrors the sky and its banks.</source>
        <translation>Wie stark es den Himmel und seine Ufer spiegelt.</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>How much the wind ruffles it.</source>
        <translation>Wie stark der Wind es kräuselt.</translation>
    </message>
    <message>
        <source>Ripple size</source>
        <translation>Wellengröße</translation>
    </message>
    <message>
        <source>From one ripple to the next.</source>
        <translation>Von einer Welle zur nächsten.</translation>
    </message>
    <message>
        <source>Ripple speed</source>
        <translation>Wellentempo</translation>
    </message>
    <message>
        <source>How fast ripples come and go.</source>
        <translation>Wie schnell Wellen kommen und gehen.</translation>
    </message>
    <message>
        <source>Foam</source>
        <translation>Schaum</translation>
    </message>
    <message>
        <source>The white line along the shore.</source>
        <translation>Die weiße Linie am Ufer.</translation>
    </message>
    <message>
        <source>Wet edge</source>
        <translation>Nasser Rand</translation>
    </message>
    <message>
        <source>How far above the water the shore is dark with wet.</source>
        <translation>Wie weit über dem Wasser das Ufer dunkel vor Nässe ist.</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Its course, which is dug down to the water. Left and right are as seen from its first point.</source>
        <translation>Sein Lauf, der bis zum Wasser ausgehoben wird. Links und rechts gelten vom ersten Punkt aus.</translation>
    </message>
    <message>
        <source>From shore to shore.</source>
        <translation>Von Ufer zu Ufer.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Below the water, in the middle.</source>
        <translation>Unter dem Wasser, in der Mitte.</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>Schlängeln</translation>
    </message>
    <message>
        <source>How far the shores wander.</source>
        <translation>Wie weit sich die Ufer schlängeln.</translation>
    </message>
    <message>
        <source>Left slope</source>
        <translation>Neigung links</translation>
    </message>
    <message>
        <source>How steeply the left bank climbs.</source>
        <translation>Wie steil das linke Ufer ansteigt.</translation>
    </message>
    <message>
        <source>Left bluff</source>
        <translation>Kliff links</translation>
    </message>
    <message>
        <source>Heaps the left bank up into a bluff.</source>
        <translation>Türmt das linke Ufer zu einem Kliff auf.</translation>
    </message>
    <message>
        <source>Right slope</source>
        <translation>Neigung rechts</translation>
    </message>
    <message>
        <source>How steeply the right bank climbs.</source>
        <translation>Wie steil das rechte Ufer ansteigt.</translation>
    </message>
    <message>
        <source>Right bluff</source>
        <translation>Kliff rechts</translation>
    </message>
    <message>
        <source>Heaps the right bank up into a bluff.</source>
        <translation>Türmt das rechte Ufer zu einem Kliff auf.</translation>
    </message>
    <message>
        <source>Where people walk. The grass is worn away along them.</source>
        <translation>Wo Leute gehen. Das Gras ist dort abgetreten.</translation>
    </message>
    <message>
        <source>Of the bare strip.</source>
        <translation>Die des kahlen Streifens.</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>Abnutzung</translation>
    </message>
    <message>
        <source>1 wears the grass down to the ground, and less leaves it short and thin.</source>
        <translation>1 tritt das Gras bis auf den Boden ab, weniger lässt es kurz und schütter.</translation>
    </message>
    <message>
        <source>Ragged</source>
        <translation>Ausgefranst</translation>
    </message>
    <message>
        <source>How far the edges stray.</source>
        <translation>Wie weit die Ränder abweichen.</translation>
    </message>
    <message>
        <source>The trodden earth.</source>
        <translation>Die festgetretene Erde.</translation>
    </message>
    <message>
        <source>Multiplies them. Wire it to vary across the field.</source>
        <translation>Multipliziert sie. Mit einer Verbindung ändert sich das über das Feld.</translation>
    </message>
    <message>
        <source>How much bare earth there is where its rules allow.</source>
        <translation>Wie viel kahle Erde liegt, wo ihre Regeln es erlauben.</translation>
    </message>
    <message>
        <source>The colors that it wanders between.</source>
        <translation>Die Farben, zwischen denen es wechselt.</translation>
    </message>
    <message>
        <source>Slope from</source>
        <translation>Neigung ab</translation>
    </message>
    <message>
        <source>It keeps off ground that is flatter than this.</source>
        <translation>Meidet Boden, der flacher ist.</translation>
    </message>
    <message>
        <source>Slope to</source>
        <translation>Neigung bis</translation>
    </message>
    <message>
        <source>It keeps off ground that is steeper than this.</source>
        <translation>Meidet Boden, der steiler ist.</translation>
    </message>
    <message>
        <source>Slope edge</source>
        <translation>Neigungsrand</translation>
    </message>
    <message>
        <source>How far it fades beyond those slopes.</source>
        <translation>Wie weit es jenseits dieser Neigungen ausläuft.</translation>
    </message>
    <message>
        <source>Altitude from</source>
        <translation>Höhe ab</translation>
    </message>
    <message>
        <source>The lowest that it is found. The slider&apos;s end sets no limit.</source>
        <translation>Die geringste Höhe, in der es vorkommt. Das Ende des Reglers setzt keine Grenze.</translation>
    </message>
    <message>
        <source>Altitude to</source>
        <translation>Höhe bis</translation>
    </message>
    <message>
        <source>The highest that it is found. The slider&apos;s end sets no limit.</source>
        <translation>Die größte Höhe, in der es vorkommt. Das Ende des Reglers setzt keine Grenze.</translation>
    </message>
    <message>
        <source>Altitude edge</source>
        <translation>Höhenrand</translation>
    </message>
    <message>
        <source>How far it fades beyond those altitudes.</source>
        <translation>Wie weit es jenseits dieser Höhen ausläuft.</translation>
    </message>
    <message>
        <source>Above water from</source>
        <translation>Über Wasser ab</translation>
    </message>
    <message>
        <source>The least height above the water. The slider&apos;s end sets no limit.</source>
        <translation>Die geringste Höhe über dem Wasser. Das Ende des Reglers setzt keine Grenze.</translation>
    </message>
    <message>
        <source>Above water to</source>
        <translation>Über Wasser bis</translation>
    </message>
    <message>
        <source>The greatest height above the water. The slider&apos;s end sets no limit.</source>
        <translation>Die größte Höhe über dem Wasser. Das Ende des Reglers setzt keine Grenze.</translation>
    </message>
    <message>
        <source>Water edge</source>
        <translation>Wasserrand</translation>
    </message>
    <message>
        <source>How far it fades beyond those heights.</source>
        <translation>Wie weit es jenseits dieser Höhen ausläuft.</translation>
    </message>
    <message>
        <source>Patch share</source>
        <translation>Fleckenanteil</translation>
    </message>
    <message>
        <source>How much of the land its patches cover.</source>
        <translation>Wie viel des Landes seine Flecken bedecken.</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>Fleckengröße</translation>
    </message>
    <message>
        <source>How much sand there is where its rules allow.</source>
        <translation>Wie viel Sand liegt, wo seine Regeln es erlauben.</translation>
    </message>
    <message>
        <source>How much rock there is where its rules allow.</source>
        <translation>Wie viel Fels liegt, wo seine Regeln es erlauben.</translation>
    </message>
    <message>
        <source>The colors of its blocks.</source>
        <translation>Die Farben seiner Blöcke.</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>Blockgröße</translation>
    </message>
    <message>
        <source>The thickness of its beds.</source>
        <translation>Die Dicke seiner Schichten.</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>What each plant is: a blade, a tuft of them, broad leaves, heads on stems, a picture, a stone or your own mesh.</source>
        <translation>Was jede Pflanze ist: ein Halm, ein Büschel, breite Blätter, Köpfe auf Stielen, ein Bild, ein Stein oder ein eigenes Mesh.</translation>
    </message>
    <message>
        <source>Tuft</source>
        <translation>Büschel</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Card</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Plants per square meter, near the camera.</source>
        <translation>Pflanzen pro Quadratmeter, nahe der Kamera.</translation>
    </message>
    <message>
        <source>The length of a typical plant.</source>
        <translation>Die Länge einer typischen Pflanze.</translation>
    </message>
    <message>
        <source>Of one blade, leaf, stem, card or stone.</source>
        <translation>Eines Halms, Blatts, Stiels, Steins oder einer Card.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Blades, leaves or stems to a plant.</source>
        <translation>Halme, Blätter oder Stiele pro Pflanze.</translation>
    </message>
    <message>
        <source>How far from the plant&apos;s middle they are rooted.</source>
        <translation>Wie weit von der Mitte der Pflanze sie wurzeln.</translation>
    </message>
    <message>
        <source>Leans the outer ones outward.</source>
        <translation>Neigt die äußeren nach außen.</translation>
    </message>
    <message>
        <source>How far they arch at rest.</source>
        <translation>Wie weit sie sich in Ruhe wölben.</translation>
    </message>
    <message>
        <source>How much plants differ in size.</source>
        <translation>Wie stark sich die Pflanzen in der Größe unterscheiden.</translation>
    </message>
    <message>
        <source>Resistance to the wind.</source>
        <translation>Widerstand gegen den Wind.</translation>
    </message>
    <message>
        <source>Sways</source>
        <translation>Wiegt sich</translation>
    </message>
    <message>
        <source>Off for what neither wind, feet nor a mower can move.</source>
        <translation>Aus für alles, was weder Wind noch Füße noch ein Mäher bewegen.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Beyond this, its plants thin out and widen to match.</source>
        <translation>Dahinter werden die Pflanzen lichter und zum Ausgleich breiter.</translation>
    </message>
    <message>
        <source>Plants to</source>
        <translation>Pflanzen bis</translation>
    </message>
    <message>
        <source>Where its last plants give way to their color in the ground.</source>
        <translation>Wo die letzten Pflanzen ihrer Farbe im Boden weichen.</translation>
    </message>
    <message>
        <source>The outline of each leaf.</source>
        <translation>Der Umriss jedes Blatts.</translation>
    </message>
    <message>
        <source>Strap</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>Oval</source>
        <translation>Oval</translation>
    </message>
    <message>
        <source>Frond</source>
        <translation>Wedel</translation>
    </message>
    <message>
        <source>Toothed</source>
        <translation>Gezähnt</translation>
    </message>
    <message>
        <source>Leaves at the foot of a plant&apos;s stems.</source>
        <translation>Blätter am Fuß der Stiele.</translation>
    </message>
    <message>
        <source>Leaf length</source>
        <translation>Blattlänge</translation>
    </message>
    <message>
        <source>Their length, as a share of the plant&apos;s height.</source>
        <translation>Ihre Länge, als Anteil der Pflanzenhöhe.</translation>
    </message>
    <message>
        <source>Leaf width</source>
        <translation>Blattbreite</translation>
    </message>
    <message>
        <source>At their widest.</source>
        <translation>An ihrer breitesten Stelle.</translation>
    </message>
    <message>
        <source>Leaf splay</source>
        <translation>Blattspreizung</translation>
    </message>
    <message>
        <source>Lays them out flatter.</source>
        <translation>Legt sie flacher aus.</translation>
    </message>
    <message>
        <source>What each stem carries.</source>
        <translation>Was jeder Stiel trägt.</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Schale</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Strahlen</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Trefoil</source>
        <translation>Kleeblatt</translation>
    </message>
    <message>
        <source>Ear</source>
        <translation>Ähre</translation>
    </message>
    <message>
        <source>Spike</source>
        <translation>Rispe</translation>
    </message>
    <message>
        <source>Cattail</source>
        <translation>Kolben</translation>
    </message>
    <message>
        <source>Head color</source>
        <translation>Kopffarbe</translation>
    </message>
    <message>
        <source>The color of the heads. A trefoil takes the leaves&apos; color, times this.</source>
        <translation>Die Farbe der Köpfe. Ein Kleeblatt nimmt die Farbe der Blätter, mal dieser.</translation>
    </message>
    <message>
        <source>Head eye</source>
        <translation>Kopfmitte</translation>
    </message>
    <message>
        <source>A flower&apos;s middle, or the shade between an ear&apos;s kernels.</source>
        <translation>Die Mitte einer Blüte oder der Schatten zwischen den Körnern einer Ähre.</translation>
    </message>
    <message>
        <source>Head width</source>
        <translation>Kopfbreite</translation>
    </message>
    <message>
        <source>Head length</source>
        <translation>Kopflänge</translation>
    </message>
    <message>
        <source>Of an ear, a spike or a cattail.</source>
        <translation>Einer Ähre, einer Rispe oder eines Kolbens.</translation>
    </message>
    <message>
        <source>Petals, or the rows of an ear or a spike.</source>
        <translation>Blütenblätter oder die Reihen einer Ähre oder Rispe.</translation>
    </message>
    <message>
        <source>Globes</source>
        <translation>Kugeln</translation>
    </message>
    <message>
        <source>The share of the stems that carry a round tuft instead, like a dandelion&apos;s clock or a clover&apos;s flower.</source>
        <translation>Der Anteil der Stiele, die stattdessen eine Kugel tragen, wie eine Pusteblume oder eine Kleeblüte.</translation>
    </message>
    <message>
        <source>Globe color</source>
        <translation>Kugelfarbe</translation>
    </message>
    <message>
        <source>The color of those.</source>
        <translation>Die Farbe dieser Kugeln.</translation>
    </message>
    <message>
        <source>Globe width</source>
        <translation>Kugelbreite</translation>
    </message>
    <message>
        <source>Across one of them.</source>
        <translation>Der Durchmesser einer Kugel.</translation>
    </message>
    <message>
        <source>Root color</source>
        <translation>Wurzelfarbe</translation>
    </message>
    <message>
        <source>At the root; or that of the darkest stones.</source>
        <translation>An der Wurzel, oder die der dunkelsten Steine.</translation>
    </message>
    <message>
        <source>Tip color</source>
        <translation>Spitzenfarbe</translation>
    </message>
    <message>
        <source>At the tip; or that of the lightest stones.</source>
        <translation>An der Spitze, oder die der hellsten Steine.</translation>
    </message>
    <message>
        <source>Like grass</source>
        <translation>Wie Gras</translation>
    </message>
    <message>
        <source>How much it takes the colors of the look&apos;s own grass instead.</source>
        <translation>Wie sehr sie stattdessen die Farben des eigenen Grases des Looks annimmt.</translation>
    </message>
    <message>
        <source>Seasonal</source>
        <translation>Jahreszeit</translation>
    </message>
    <message>
        <source>How much it follows the look&apos;s season and patches.</source>
        <translation>Wie sehr sie der Jahreszeit und den Flecken des Looks folgt.</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Schattierung</translation>
    </message>
    <message>
        <source>How much its parts differ in brightness.</source>
        <translation>Wie stark sich ihre Teile in der Helligkeit unterscheiden.</translation>
    </message>
    <message>
        <source>Carpet</source>
        <translation>Teppich</translation>
    </message>
    <message>
        <source>How much it covers the bare ground beneath it with its own color.</source>
        <translation>Wie sehr sie den kahlen Boden unter sich mit ihrer Farbe bedeckt.</translation>
    </message>
    <message>
        <source>From afar</source>
        <translation>Von Weitem</translation>
    </message>
    <message>
        <source>How much of its color it leaves in the distance.</source>
        <translation>Wie viel von ihrer Farbe sie in der Ferne hinterlässt.</translation>
    </message>
    <message>
        <source>The size of a patch, or from one strip to the next.</source>
        <translation>Die Größe eines Flecks oder der Abstand der Streifen.</translation>
    </message>
    <message>
        <source>Patches drift as they do in the wild, or lie in straight strips along the rows.</source>
        <translation>Flecken verteilen sich wie in der Natur oder liegen in geraden Streifen entlang der Reihen.</translation>
    </message>
    <message>
        <source>Drifts</source>
        <translation>Wild</translation>
    </message>
    <message>
        <source>Strips</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>Patch seed</source>
        <translation>Flecken-Seed</translation>
    </message>
    <message>
        <source>Picks other drifts, or moves the strips along by hundredths.</source>
        <translation>Wählt andere Flecken oder verschiebt die Streifen um Hundertstel.</translation>
    </message>
    <message>
        <source>From one row to the next. 0 scatters the plants.</source>
        <translation>Von einer Reihe zur nächsten. 0 verstreut die Pflanzen.</translation>
    </message>
    <message>
        <source>Row direction</source>
        <translation>Reihenrichtung</translation>
    </message>
    <message>
        <source>The way that rows and strips run.</source>
        <translation>Die Richtung, in der Reihen und Streifen verlaufen.</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>Verdrängung</translation>
    </message>
    <message>
        <source>How much it crowds out the grass and the layers before it.</source>
        <translation>Wie sehr sie das Gras und die Ebenen vor ihr verdrängt.</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Bemalung</translation>
    </message>
    <message>
        <source>White sows it whatever the rules above say, and black clears it.</source>
        <translation>Weiß sät sie ungeachtet der Regeln oben, und Schwarz entfernt sie.</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Klee</translation>
    </message>
    <message>
        <source>Daisy</source>
        <translation>Margerite</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>Löwenzahn</translation>
    </message>
    <message>
        <source>Farmland</source>
        <translation>Ackerland</translation>
    </message>
    <message>
        <source>Fern</source>
        <translation>Farn</translation>
    </message>
    <message>
        <source>Heather</source>
        <translation>Heidekraut</translation>
    </message>
    <message>
        <source>Lavender</source>
        <translation>Lavendel</translation>
    </message>
    <message>
        <source>Lawn</source>
        <translation>Rasen</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Kiesel</translation>
    </message>
    <message>
        <source>Poppy</source>
        <translation>Mohn</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>Schilf</translation>
    </message>
    <message>
        <source>Riverside</source>
        <translation>Flussufer</translation>
    </message>
    <message>
        <source>Tussock</source>
        <translation>Horstgras</translation>
    </message>
    <message>
        <source>Wheat</source>
        <translation>Weizen</translation>
    </message>
    <message>
        <source>Your own level, from a glTF, GLB, OBJ or FBX file, in place of the rolling ground.</source>
        <translation>Dein eigenes Level aus einer glTF-, GLB-, OBJ- oder FBX-Datei, anstelle des welligen Bodens.</translation>
    </message>
    <message>
        <source>Grow on</source>
        <translation>Wächst auf</translation>
    </message>
    <message>
        <source>The materials or nodes that anything grows on. With none, it is all that is flat enough.</source>
        <translation>Die Materialien oder Knoten, auf denen etwas wächst. Ohne Auswahl ist es alles, was flach genug ist.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>What one unit of the file is. &quot;auto&quot; takes meters, or what an FBX file says.</source>
        <translation>Was eine Einheit der Datei ist. „Auto“ nimmt Meter oder die Angabe einer FBX-Datei.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Meters</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Centimeters</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Millimeters</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source>The file&apos;s axis that points up.</source>
        <translation>Die Achse der Datei, die nach oben zeigt.</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Steepest</source>
        <translation>Max. Neigung</translation>
    </message>
    <message>
        <source>A steeper face is a wall, and stays bare.</source>
        <translation>Eine steilere Fläche ist eine Wand und bleibt kahl.</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Lichte Höhe</translation>
    </message>
    <message>
        <source>Whatever stands lower than this keeps the ground under it bare. A higher bridge does not.</source>
        <translation>Was niedriger steht, hält den Boden darunter kahl. Eine höhere Brücke tut das nicht.</translation>
    </message>
    <message>
        <source>Vertex colors</source>
        <translation>Vertexfarben</translation>
    </message>
    <message>
        <source>Multiplies the level&apos;s colors by those of its vertices. Switch it off if they are masks.</source>
        <translation>Multipliziert die Farben des Levels mit seinen Vertexfarben. Ausschalten, wenn diese Masken sind.</translation>
    </message>
    <message>
        <source>Water level</source>
        <translation>Wasserstand</translation>
    </message>
    <message>
        <source>Keeps it to some of the level&apos;s materials or nodes, or to a channel of its vertex colors.</source>
        <translation>Beschränkt es auf einige Materialien oder Knoten des Levels oder auf einen Kanal seiner Vertexfarben.</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Tageszeit</translation>
    </message>
    <message>
        <source>Cumulus</source>
        <translation>Haufenwolken</translation>
    </message>
    <message>
        <source>Flower heads</source>
        <translation>Blüten</translation>
    </message>
    <message>
        <source>Kinds of trees</source>
        <translation>Baumarten</translation>
    </message>
    <message>
        <source>Hero tree</source>
        <translation>Hauptbaum</translation>
    </message>
    <message>
        <source>Calm distance</source>
        <translation>Ruhige Ferne</translation>
    </message>
    <message>
        <source>Self-shade</source>
        <translation>Eigenschatten</translation>
    </message>
    <message>
        <source>Painterly</source>
        <translation>Malerisch</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>Bergketten</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Top-down style</source>
        <translation>Draufsicht-Stil</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>Moves the sun, and colors the light and the sky by the hour. The Sun card then says where it stands at noon.</source>
        <translation>Bewegt die Sonne und färbt Licht und Himmel nach der Stunde. Die Karte Sonne gibt dann ihren Stand am Mittag an.</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>The sun is up from 6 to 18, and the moon at night.</source>
        <translation>Die Sonne scheint von 6 bis 18 Uhr, der Mond in der Nacht.</translation>
    </message>
    <message>
        <source>Sunlight and moonlight, from midnight to midnight.</source>
        <translation>Sonnen- und Mondlicht, von Mitternacht bis Mitternacht.</translation>
    </message>
    <message>
        <source>The light in the shade.</source>
        <translation>Das Licht im Schatten.</translation>
    </message>
    <message>
        <source>Zenith</source>
        <translation>Zenit</translation>
    </message>
    <message>
        <source>The sky overhead.</source>
        <translation>Der Himmel über dem Kopf.</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Horizont</translation>
    </message>
    <message>
        <source>The sky&apos;s foot, and the haze.</source>
        <translation>Der Fuß des Himmels und der Dunst.</translation>
    </message>
    <message>
        <source>The disk of the sun or the moon, and its halo.</source>
        <translation>Die Scheibe von Sonne oder Mond und ihr Hof.</translation>
    </message>
    <message>
        <source>Draws the clouds in the sky as heaps over their shadows.</source>
        <translation>Zeichnet die Wolken am Himmel als Haufen über ihren Schatten.</translation>
    </message>
    <message>
        <source>How high they are, as a multiple of their size. More of the higher ones fit in the sky.</source>
        <translation>Ihre Höhe als Vielfaches ihrer Größe. Von höheren passen mehr an den Himmel.</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Auftürmen</translation>
    </message>
    <message>
        <source>How tall they are heaped.</source>
        <translation>Wie hoch sie sich auftürmen.</translation>
    </message>
    <message>
        <source>Billows</source>
        <translation>Bäusche</translation>
    </message>
    <message>
        <source>How round and distinct their billows are.</source>
        <translation>Wie rund und deutlich ihre Bäusche sind.</translation>
    </message>
    <message>
        <source>How blurred their edges are.</source>
        <translation>Wie weich ihre Ränder sind.</translation>
    </message>
    <message>
        <source>Cupped</source>
        <translation>Gewölbt</translation>
    </message>
    <message>
        <source>Makes each flower a cup that faces its own way, in added layers too. Without it, they are flat.</source>
        <translation>Macht jede Blüte zu einem Kelch mit eigener Richtung, auch in hinzugefügten Ebenen. Sonst sind sie flach.</translation>
    </message>
    <message>
        <source>How far the petals rise around the middle.</source>
        <translation>Wie weit sich die Blütenblätter um die Mitte aufrichten.</translation>
    </message>
    <message>
        <source>Toward the sun</source>
        <translation>Zur Sonne</translation>
    </message>
    <message>
        <source>0 faces the sky, and 1 the sun.</source>
        <translation>0 blickt zum Himmel, 1 zur Sonne.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Kippung</translation>
    </message>
    <message>
        <source>How far each head tilts its own way.</source>
        <translation>Wie weit jede Blüte in ihre eigene Richtung kippt.</translation>
    </message>
    <message>
        <source>Nod</source>
        <translation>Nicken</translation>
    </message>
    <message>
        <source>How much they nod in the wind.</source>
        <translation>Wie stark sie im Wind nicken.</translation>
    </message>
    <message>
        <source>Plain sprite</source>
        <translation>Schlichtes Sprite</translation>
    </message>
    <message>
        <source>Puts three bold leaves on each card in place of its picture, for pixel art.</source>
        <translation>Setzt drei kräftige Blätter statt des Bildes auf jede Karte, für Pixel-Art.</translation>
    </message>
    <message>
        <source>Limbs and lobes</source>
        <translation>Äste und Ballen</translation>
    </message>
    <message>
        <source>Grows trees with limbs and lobes. Without it, each is a ball on a pole.</source>
        <translation>Lässt Bäume mit Ästen und Laubballen wachsen. Sonst ist jeder eine Kugel auf einem Stamm.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>The share of broad, round trees.</source>
        <translation>Der Anteil breiter, runder Bäume.</translation>
    </message>
    <message>
        <source>Conifers</source>
        <translation>Nadelbäume</translation>
    </message>
    <message>
        <source>The share of conifers.</source>
        <translation>Der Anteil der Nadelbäume.</translation>
    </message>
    <message>
        <source>Birches</source>
        <translation>Birken</translation>
    </message>
    <message>
        <source>The share of birches.</source>
        <translation>Der Anteil der Birken.</translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation>Büsche</translation>
    </message>
    <message>
        <source>The share of bushes.</source>
        <translation>Der Anteil der Büsche.</translation>
    </message>
    <message>
        <source>How far trunks lean and bend.</source>
        <translation>Wie weit sich Stämme neigen und biegen.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>Parts the lobes, so that limbs and sky show between them.</source>
        <translation>Trennt die Laubballen, sodass Äste und Himmel dazwischen zu sehen sind.</translation>
    </message>
    <message>
        <source>Groves</source>
        <translation>Haine</translation>
    </message>
    <message>
        <source>Draws trees together into groves, each mostly of one kind.</source>
        <translation>Rückt Bäume zu Hainen zusammen, die meist aus einer Art bestehen.</translation>
    </message>
    <message>
        <source>Needles</source>
        <translation>Nadeln</translation>
    </message>
    <message>
        <source>The color of the conifers, which keep it all year.</source>
        <translation>Die Farbe der Nadelbäume, die sie das ganze Jahr behalten.</translation>
    </message>
    <message>
        <source>Fine leaves</source>
        <translation>Feines Laub</translation>
    </message>
    <message>
        <source>Puts more and smaller leaves on each card.</source>
        <translation>Setzt mehr und kleinere Blätter auf jede Card.</translation>
    </message>
    <message>
        <source>Contact shade</source>
        <translation>Kontaktschatten</translation>
    </message>
    <message>
        <source>A soft pool of shade at the foot of each tree, wherever the sun is.</source>
        <translation>Ein weicher Schatten am Fuß jedes Baums, egal wo die Sonne steht.</translation>
    </message>
    <message>
        <source>Gives the first tree this height, and a place of your choice. 0 leaves it among the others.</source>
        <translation>Gibt dem ersten Baum diese Höhe und einen frei wählbaren Ort. Bei 0 bleibt er unter den anderen.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Its kind.</source>
        <translation>Seine Art.</translation>
    </message>
    <message>
        <source>Conifer</source>
        <translation>Nadelbaum</translation>
    </message>
    <message>
        <source>Birch</source>
        <translation>Birke</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>Busch</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Its place along X, which runs to the right in the top-down view.</source>
        <translation>Sein Ort entlang X, das in der Draufsicht nach rechts läuft.</translation>
    </message>
    <message>
        <source>Its place along Z, which runs down in the top-down view.</source>
        <translation>Sein Ort entlang Z, das in der Draufsicht nach unten läuft.</translation>
    </message>
    <message>
        <source>Picks another shape.</source>
        <translation>Wählt eine andere Form.</translation>
    </message>
    <message>
        <source>How much far plants and flowers blend into the field&apos;s own color.</source>
        <translation>Wie stark ferne Pflanzen und Blumen in die Farbe des Feldes übergehen.</translation>
    </message>
    <message>
        <source>Where that is complete. It starts at a third of this.</source>
        <translation>Wo das abgeschlossen ist. Es beginnt bei einem Drittel davon.</translation>
    </message>
    <message>
        <source>How deep the shade inside the grass is. It rises with the density, and as the sun sinks.</source>
        <translation>Wie tief der Schatten im Gras ist. Er steigt mit der Dichte und mit sinkender Sonne.</translation>
    </message>
    <message>
        <source>How much each clump shades its neighbors.</source>
        <translation>Wie stark jedes Büschel seine Nachbarn beschattet.</translation>
    </message>
    <message>
        <source>Tall patches</source>
        <translation>Hohe Stellen</translation>
    </message>
    <message>
        <source>The shadow that tall grass throws on short grass.</source>
        <translation>Der Schatten, den hohes Gras auf kurzes wirft.</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Darkens the ground under added layers and stones, and beside a level&apos;s walls and rocks.</source>
        <translation>Dunkelt den Boden unter hinzugefügten Ebenen und Steinen und neben den Mauern und Felsen eines Levels ab.</translation>
    </message>
    <message>
        <source>How much the light is repainted.</source>
        <translation>Wie stark das Licht übermalt wird.</translation>
    </message>
    <message>
        <source>How gradually one band turns into the next.</source>
        <translation>Wie allmählich eine Stufe in die nächste übergeht.</translation>
    </message>
    <message>
        <source>Hues</source>
        <translation>Farbtöne</translation>
    </message>
    <message>
        <source>The hue that is mixed in, from the deepest shade to the brightest tips.</source>
        <translation>Der beigemischte Farbton, vom tiefsten Schatten bis zu den hellsten Spitzen.</translation>
    </message>
    <message>
        <source>Hue shift</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>How much of it is mixed in.</source>
        <translation>Wie viel davon beigemischt wird.</translation>
    </message>
    <message>
        <source>Draws the Sky card&apos;s mountains as ranges that recede.</source>
        <translation>Zeichnet die Berge der Karte Himmel als gestaffelte Ketten.</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>How many ranges there are.</source>
        <translation>Wie viele Ketten es gibt.</translation>
    </message>
    <message>
        <source>Crags</source>
        <translation>Schroffheit</translation>
    </message>
    <message>
        <source>0 is rolling and 1 is craggy.</source>
        <translation>0 ist sanft und 1 schroff.</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Relief</translation>
    </message>
    <message>
        <source>How much the sun models their flanks.</source>
        <translation>Wie stark die Sonne ihre Flanken modelliert.</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Lies between the ranges.</source>
        <translation>Liegt zwischen den Ketten.</translation>
    </message>
    <message>
        <source>Picks other mountains.</source>
        <translation>Wählt andere Berge.</translation>
    </message>
    <message>
        <source>How many things are in the air around the camera. They are shared out by the sliders below.</source>
        <translation>Wie viele Dinge um die Kamera in der Luft sind. Die Regler darunter teilen sie auf.</translation>
    </message>
    <message>
        <source>Pollen</source>
        <translation>Pollen</translation>
    </message>
    <message>
        <source>Specks that shine against the sun.</source>
        <translation>Stäubchen, die im Gegenlicht leuchten.</translation>
    </message>
    <message>
        <source>Petals, which skim the grass.</source>
        <translation>Blütenblätter, die über das Gras streichen.</translation>
    </message>
    <message>
        <source>Leaves, which fall.</source>
        <translation>Blätter, die fallen.</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Glühwürmchen</translation>
    </message>
    <message>
        <source>Fireflies, which hover and blink.</source>
        <translation>Glühwürmchen, die schweben und blinken.</translation>
    </message>
    <message>
        <source>Streaks</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>Lines that show the wind.</source>
        <translation>Linien, die den Wind zeigen.</translation>
    </message>
    <message>
        <source>Of all of them.</source>
        <translation>Von ihnen allen.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>How often each is born again.</source>
        <translation>Wie oft jedes neu entsteht.</translation>
    </message>
    <message>
        <source>Petal colors</source>
        <translation>Blütenfarben</translation>
    </message>
    <message>
        <source>Each petal is one of these.</source>
        <translation>Jedes Blütenblatt hat eine davon.</translation>
    </message>
    <message>
        <source>Leaf colors</source>
        <translation>Blattfarben</translation>
    </message>
    <message>
        <source>Each leaf is one of these.</source>
        <translation>Jedes Blatt hat eine davon.</translation>
    </message>
    <message>
        <source>Firefly color</source>
        <translation>Leuchtfarbe</translation>
    </message>
    <message>
        <source>The light of a firefly.</source>
        <translation>Das Licht eines Glühwürmchens.</translation>
    </message>
    <message>
        <source>&quot;fur&quot; covers the ground with even blades. The others draw tufts on calm turf.</source>
        <translation>„Fell“ bedeckt den Boden mit gleichmäßigen Halmen. Die anderen zeichnen Büschel auf ruhigem Rasen.</translation>
    </message>
    <message>
        <source>Fur</source>
        <translation>Fell</translation>
    </message>
    <message>
        <source>Cartoon</source>
        <translation>Cartoon</translation>
    </message>
    <message>
        <source>Tuft size</source>
        <translation>Büschelgröße</translation>
    </message>
    <message>
        <source>How tall the largest tufts are drawn.</source>
        <translation>Wie hoch die größten Büschel gezeichnet werden.</translation>
    </message>
    <message>
        <source>How much of the turf is grown over with clumps of tufts. Tall grass has more.</source>
        <translation>Wie viel des Rasens mit Gruppen von Büscheln bewachsen ist. Hohes Gras hat mehr davon.</translation>
    </message>
    <message>
        <source>Sprigs</source>
        <translation>Hälmchen</translation>
    </message>
    <message>
        <source>Small marks on the calm turf.</source>
        <translation>Kleine Striche auf dem ruhigen Rasen.</translation>
    </message>
    <message>
        <source>How dark the shadows of tufts and edges are.</source>
        <translation>Wie dunkel die Schatten von Büscheln und Rändern sind.</translation>
    </message>
    <message>
        <source>Silver wave</source>
        <translation>Silberwelle</translation>
    </message>
    <message>
        <source>How brightly a gust shows as it crosses the grass.</source>
        <translation>Wie hell sich eine Böe zeigt, wenn sie über das Gras zieht.</translation>
    </message>
    <message>
        <source>Lip</source>
        <translation>Kante</translation>
    </message>
    <message>
        <source>The dark rim of the turf along paths and water.</source>
        <translation>Der dunkle Rand des Rasens an Wegen und am Wasser.</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Bloom</translation>
    </message>
    <message>
        <source>How much bright things glow onto what is darker beside them.</source>
        <translation>Wie stark Helles auf Dunkleres daneben überstrahlt.</translation>
    </message>
    <message>
        <source>Bloom from</source>
        <translation>Bloom ab</translation>
    </message>
    <message>
        <source>How bright a thing must be to glow. White is 1.</source>
        <translation>Wie hell etwas sein muss, um zu überstrahlen. Weiß ist 1.</translation>
    </message>
    <message>
        <source>Bloom size</source>
        <translation>Bloom-Größe</translation>
    </message>
    <message>
        <source>How far the glow reaches.</source>
        <translation>Wie weit der Schein reicht.</translation>
    </message>
    <message>
        <source>Bloom color</source>
        <translation>Bloom-Farbe</translation>
    </message>
    <message>
        <source>Tints the glow.</source>
        <translation>Tönt den Schein.</translation>
    </message>
    <message>
        <source>Depth blur</source>
        <translation>Unschärfe</translation>
    </message>
    <message>
        <source>Depth of field: blurs what is nearer or farther than the focus. The top-down view stays sharp.</source>
        <translation>Schärfentiefe: macht unscharf, was vor oder hinter dem Fokus liegt. Die Draufsicht bleibt scharf.</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>The distance that is sharp. Tools &gt; Click to Focus takes it from the picture.</source>
        <translation>Die Entfernung, die scharf ist. Werkzeuge &gt; Per Klick fokussieren nimmt sie aus dem Bild.</translation>
    </message>
    <message>
        <source>Sun shafts</source>
        <translation>Strahlen</translation>
    </message>
    <message>
        <source>Beams that fan out from the sun, past trees and hills. They show when the camera faces it.</source>
        <translation>Strahlen, die von der Sonne an Bäumen und Hügeln vorbei ausfächern. Sie erscheinen, wenn die Kamera zu ihr blickt.</translation>
    </message>
    <message>
        <source>Shaft length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>How far across the picture the beams reach.</source>
        <translation>Wie weit die Strahlen über das Bild reichen.</translation>
    </message>
    <message>
        <source>Breaks the light into single beams, even where nothing stands in its way.</source>
        <translation>Teilt das Licht in einzelne Strahlen, auch wo ihm nichts im Weg steht.</translation>
    </message>
    <message>
        <source>Shaft color</source>
        <translation>Strahlfarbe</translation>
    </message>
    <message>
        <source>Tints the beams.</source>
        <translation>Tönt die Strahlen.</translation>
    </message>
    <message>
        <source>Overworld</source>
        <translation>Oberwelt</translation>
    </message>
    <message>
        <source>Valley</source>
        <translation>Tal</translation>
    </message>
    <message>
        <source>How high white stands in the heightmap. A file in meters sets this itself.</source>
        <translation>Wie hoch Weiß in der Heightmap liegt. Eine Datei in Metern setzt dies selbst.</translation>
    </message>
    <message>
        <source>Your own blade or tuft, from a glTF, OBJ or FBX file, for the nearest grass.</source>
        <translation>Ein eigener Halm oder ein Büschel aus einer glTF-, OBJ- oder FBX-Datei, für das nächste Gras.</translation>
    </message>
    <message>
        <source>Your own picture of a tuft, or an atlas of several.</source>
        <translation>Ein eigenes Bild eines Büschels oder ein Atlas mit mehreren.</translation>
    </message>
    <message>
        <source>Lookup table</source>
        <translation>LUT</translation>
    </message>
    <message>
        <source>A .cube file from Resolve or Photoshop, for sRGB colors.</source>
        <translation>Eine .cube-Datei aus Resolve oder Photoshop, für sRGB-Farben.</translation>
    </message>
    <message>
        <source>Table amount</source>
        <translation>LUT-Stärke</translation>
    </message>
    <message>
        <source>How much of its effect to take.</source>
        <translation>Wie stark sie wirkt.</translation>
    </message>
    <message>
        <source>Your own picture of a plant, or an atlas of several.</source>
        <translation>Ein eigenes Bild einer Pflanze oder ein Atlas mit mehreren.</translation>
    </message>
    <message>
        <source>Your own textured plant, from a glTF, OBJ or FBX file. Objects whose names end in LOD0, LOD1 and LOD2 are its detail levels.</source>
        <translation>Eine eigene texturierte Pflanze aus einer glTF-, OBJ- oder FBX-Datei. Objekte, deren Namen auf LOD0, LOD1 und LOD2 enden, sind ihre Detailstufen.</translation>
    </message>
    <message>
        <source>Combine colors</source>
        <translation>Farben verrechnen</translation>
    </message>
    <message>
        <source>Multiplies or adds two colors.</source>
        <translation>Multipliziert oder addiert zwei Farben.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Prints this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>An argument is missing. Usage: %1</source>
        <translation>Ein Argument fehlt. Aufruf: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many. Usage: %2</source>
        <translation>„%1“ ist ein Argument zu viel. Aufruf: %2</translation>
    </message>
    <message>
        <source>--%1 needs a value. Usage: %2</source>
        <translation>--%1 braucht einen Wert. Aufruf: %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2, with a point for decimals</source>
        <translation>eine Zahl von %1 bis %2, mit Punkt als Dezimalzeichen</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>--%1 takes %2, not &quot;%3&quot;.</source>
        <translation>--%1 erwartet %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>No module declares %1, so its value has no effect.</source>
        <translation>Kein Modul deklariert %1, daher hat der Wert keine Wirkung.</translation>
    </message>
    <message>
        <source>Writes a look.</source>
        <translation>Schreibt einen Look.</translation>
    </message>
    <message>
        <source>Prints each fault of looks and shaders.</source>
        <translation>Gibt jeden Fehler in Looks und Shadern aus.</translation>
    </message>
    <message>
        <source>Lists a look&apos;s parameters.</source>
        <translation>Listet die Parameter eines Looks auf.</translation>
    </message>
    <message>
        <source>Lists the looks and presets.</source>
        <translation>Listet die Looks und Presets auf.</translation>
    </message>
    <message>
        <source>Prints what a palette, gradient, image or mesh reads as.</source>
        <translation>Zeigt, wie eine Palette, ein Verlauf, ein Bild oder ein Mesh gelesen wird.</translation>
    </message>
    <message>
        <source>Renders a labeled sheet of looks, presets or one parameter&apos;s values.</source>
        <translation>Rendert einen beschrifteten Bogen mit Looks, Presets oder den Werten eines Parameters.</translation>
    </message>
    <message>
        <source>Gives a look&apos;s grass the colors of a picture.</source>
        <translation>Gibt dem Gras eines Looks die Farben eines Bildes.</translation>
    </message>
    <message>
        <source>Opens the editor for stylized grass.
LOOK is a .sward file, a built-in look&apos;s name, or a single-file fragment shader.

Commands, which need no display and have their own --help:</source>
        <translation>Öffnet den Editor für stilisiertes Gras.
LOOK ist eine .sward-Datei, der Name eines mitgelieferten Looks oder ein Fragment-Shader in einer Datei.

Befehle, die keinen Bildschirm brauchen und ein eigenes --help haben:</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>Zeigt die Version.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a look.</source>
        <translation>„%1“ ist weder ein Befehl noch ein Look.</translation>
    </message>
    <message>
        <source>There is no display to open the editor on. To make a picture without one, use &quot;sward render meadow -o meadow.png&quot;.</source>
        <translation>Es gibt keinen Bildschirm für den Editor. Ein Bild entsteht auch ohne ihn, mit „sward render meadow -o meadow.png“.</translation>
    </message>
    <message>
        <source>Try &quot;%1 --help&quot;.</source>
        <translation>Versuche „%1 --help“.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht.</translation>
    </message>
    <message>
        <source>WxH, each from 1 to %1</source>
        <translation>BxH, jeweils von 1 bis %1</translation>
    </message>
    <message>
        <source>The look has no camera &quot;%1&quot;. It has: %2.</source>
        <translation>Der Look hat keine Kamera „%1“. Er hat: %2.</translation>
    </message>
    <message>
        <source>field (the default) or topdown.</source>
        <translation>field (Standard) oder topdown.</translation>
    </message>
    <message>
        <source>Pixels; %1x%2 by default.</source>
        <translation>Pixel; Standard ist %1x%2.</translation>
    </message>
    <message>
        <source>Seconds; 0 by default.</source>
        <translation>Sekunden; Standard ist 0.</translation>
    </message>
    <message>
        <source>low, medium (the default) or high.</source>
        <translation>low, medium (Standard) oder high.</translation>
    </message>
    <message>
        <source>A debug view: %1.</source>
        <translation>Eine Debug-Ansicht: %1.</translation>
    </message>
    <message>
        <source>Hides a detail level, from 0 (nearest) to %1. Repeatable.</source>
        <translation>Blendet eine Detailstufe aus, von 0 (die nächste) bis %1. Wiederholbar.</translation>
    </message>
    <message>
        <source>--hide-level takes a level from 0 to %1, not &quot;%2&quot;.</source>
        <translation>--hide-level erwartet eine Stufe von 0 bis %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>The look cannot be drawn.</source>
        <translation>Der Look lässt sich nicht zeichnen.</translation>
    </message>
    <message>
        <source>This is not a kind of file that Sward reads (.%1).</source>
        <translation>Diese Art von Datei liest Sward nicht (.%1).</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Gibt JSON aus.</translation>
    </message>
    <message>
        <source>sward: warning: %1</source>
        <translation>sward: Warnung: %1</translation>
    </message>
    <message>
        <source>Applies a wind, color or clouds preset, by name or file. Repeatable.</source>
        <translation>Wendet ein Wind-, Farb- oder Wolken-Preset an, nach Name oder Datei. Wiederholbar.</translation>
    </message>
    <message>
        <source>sward: warning: %1: %2</source>
        <translation>sward: Warnung: %1: %2</translation>
    </message>
    <message>
        <source>--set takes NAME=VALUE, not &quot;%1&quot;.</source>
        <translation>--set erwartet NAME=VALUE, nicht „%1“.</translation>
    </message>
    <message>
        <source>The look has no parameter &quot;%1&quot;. &quot;sward params LOOK&quot; lists them.</source>
        <translation>Der Look hat keinen Parameter „%1“. „sward params LOOK“ listet sie auf.</translation>
    </message>
    <message>
        <source>The look has no parameter &quot;%1&quot;. Did you mean %2?</source>
        <translation>Der Look hat keinen Parameter „%1“. Meintest du %2?</translation>
    </message>
    <message>
        <source>The name of a look must end in .sward, and &quot;%1&quot; does not.</source>
        <translation>Der Name eines Looks muss auf .sward enden, „%1“ tut das nicht.</translation>
    </message>
    <message>
        <source>X,Y,W,H in pixels from the top left</source>
        <translation>X,Y,B,H in Pixeln von links oben</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>dunkel</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>mittel</translation>
    </message>
    <message>
        <source>bright</source>
        <translation>hell</translation>
    </message>
    <message>
        <source>tone</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>render</source>
        <translation>Render</translation>
    </message>
    <message>
        <source>Oklab distance</source>
        <translation>Oklab-Abstand</translation>
    </message>
    <message>
        <source>The look to write.</source>
        <translation>Der zu schreibende Look.</translation>
    </message>
    <message>
        <source>The grass in the picture, in pixels; all of it by default.</source>
        <translation>Das Gras im Bild, in Pixeln; Standard ist das ganze Bild.</translation>
    </message>
    <message>
        <source>The region reaches outside the picture, which is %1 × %2 pixels.</source>
        <translation>Der Bereich ragt über das Bild hinaus, das %1 × %2 Pixel groß ist.</translation>
    </message>
    <message>
        <source>sward: warning: The look&apos;s light, haze or grade keep its grass from coming closer.</source>
        <translation>sward: Warnung: Licht, Dunst oder Grading des Looks lassen das Gras nicht näher herankommen.</translation>
    </message>
    <message>
        <source>The look to start from; meadow by default.</source>
        <translation>Der Look, von dem ausgegangen wird; Standard ist meadow.</translation>
    </message>
    <message>
        <source>Also writes its modules, for editing, into OUT.shaders.</source>
        <translation>Schreibt auch seine Module zum Bearbeiten nach OUT.shaders.</translation>
    </message>
    <message>
        <source>Copies the files that it uses from elsewhere into OUT.assets.</source>
        <translation>Kopiert die Dateien, die er von anderswo nutzt, nach OUT.assets.</translation>
    </message>
    <message>
        <source>Replaces a look that is already there.</source>
        <translation>Ersetzt einen vorhandenen Look.</translation>
    </message>
    <message>
        <source>The file already exists. Add --force to replace it.</source>
        <translation>Die Datei gibt es schon. Mit --force wird sie ersetzt.</translation>
    </message>
    <message>
        <source>The picture to write. Its extension picks the format.</source>
        <translation>Das zu schreibende Bild. Die Endung bestimmt das Format.</translation>
    </message>
    <message>
        <source>%1 has no range to sweep. List its values: --sweep &quot;%1=A;B;C&quot;.</source>
        <translation>%1 hat keinen Wertebereich zum Durchlaufen. Zähle die Werte auf: --sweep &quot;%1=A;B;C&quot;.</translation>
    </message>
    <message>
        <source>One cell for each preset in a list with commas. wind, color and clouds stand for all of their kind.</source>
        <translation>Eine Zelle je Preset einer Liste mit Kommas. wind, color und clouds stehen für alle ihrer Art.</translation>
    </message>
    <message>
        <source>One cell for each value: NAME for its whole range, NAME=FROM..TO, or NAME=A,B,C.</source>
        <translation>Eine Zelle je Wert: NAME für den ganzen Bereich, NAME=FROM..TO oder NAME=A,B,C.</translation>
    </message>
    <message>
        <source>The cells of a sweep over a range; 6 by default.</source>
        <translation>Die Zellen beim Durchlaufen eines Bereichs; Standard ist 6.</translation>
    </message>
    <message>
        <source>Cells in a row.</source>
        <translation>Zellen pro Zeile.</translation>
    </message>
    <message>
        <source>A sheet shows either --presets or a --sweep.</source>
        <translation>Ein Bogen zeigt entweder --presets oder einen --sweep.</translation>
    </message>
    <message>
        <source>A sheet holds 1 to %1 cells, and at most %2 million pixels.</source>
        <translation>Ein Bogen fasst 1 bis %1 Zellen und höchstens %2 Millionen Pixel.</translation>
    </message>
    <message>
        <source>Also finds the code that a target cannot express: %1.</source>
        <translation>Findet auch den Code, den ein Ziel nicht ausdrücken kann: %1.</translation>
    </message>
    <message>
        <source>Exports a look or one preset for an engine.</source>
        <translation>Exportiert einen Look oder ein Preset für eine Engine.</translation>
    </message>
    <message>
        <source>What to export to: %1.</source>
        <translation>Wohin exportiert wird: %1.</translation>
    </message>
    <message>
        <source>The folder to write.</source>
        <translation>Der zu schreibende Ordner.</translation>
    </message>
    <message>
        <source>Exports just the function of wind, color or clouds. LOOK may also be such a preset.</source>
        <translation>Exportiert nur die Funktion von wind, color oder clouds. LOOK darf auch ein solches Preset sein.</translation>
    </message>
    <message>
        <source>Replaces files that Sward did not write, or that have changed since.</source>
        <translation>Ersetzt Dateien, die nicht von Sward stammen oder seither geändert wurden.</translation>
    </message>
    <message>
        <source>a folder</source>
        <translation>einen Ordner</translation>
    </message>
    <message>
        <source>sward: note: The export packs %1, from outside the look&apos;s folder.</source>
        <translation>sward: Hinweis: Der Export packt %1 von außerhalb des Look-Ordners ein.</translation>
    </message>
    <message>
        <source>sward: not carried: %1</source>
        <translation>sward: nicht übernommen: %1</translation>
    </message>
    <message>
        <source>Nothing was exported, because Sward did not write these files, or they have changed since. Add --force to replace them, or choose another folder.</source>
        <translation>Nichts wurde exportiert, da diese Dateien nicht von Sward stammen oder seither geändert wurden. Ersetze sie mit --force oder wähle einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>%1 must print a time in milliseconds, and nothing else.</source>
        <translation>%1 muss eine Zeit in Millisekunden ausgeben und sonst nichts.</translation>
    </message>
    <message>
        <source>all, or a list from %1</source>
        <translation>all oder eine Liste aus %1</translation>
    </message>
    <message>
        <source>The part &quot;%1&quot; needs a look, not a single-file shader.</source>
        <translation>Der Teil „%1“ braucht einen Look, keinen Einzeldatei-Shader.</translation>
    </message>
    <message>
        <source>The part &quot;%1&quot; opens the editor, and there is no display. Run it under xvfb-run.</source>
        <translation>Der Teil „%1“ öffnet den Editor, aber es gibt keinen Bildschirm. Starte ihn mit xvfb-run.</translation>
    </message>
    <message>
        <source>What to measure: frame (the default), all, or a list from %1.</source>
        <translation>Was gemessen wird: frame (Standard), all oder eine Liste aus %1.</translation>
    </message>
    <message>
        <source>A program that prints the milliseconds to state times in.</source>
        <translation>Ein Programm, dessen ausgegebene Millisekunden als Maßeinheit dienen.</translation>
    </message>
    <message>
        <source>Frames to take each median of; 11 by default.</source>
        <translation>Anzahl der Frames für jeden Median; Standard ist 11.</translation>
    </message>
    <message>
        <source>Edits that the part &quot;memory&quot; makes; 1000 by default.</source>
        <translation>Anzahl der Änderungen im Teil „memory“; Standard ist 1000.</translation>
    </message>
    <message>
        <source>Renders a picture, numbered frames, a GIF or an MP4.</source>
        <translation>Rendert ein Bild, nummerierte Frames, ein GIF oder ein MP4.</translation>
    </message>
    <message>
        <source>Measures how fast Sward draws and answers.</source>
        <translation>Misst, wie schnell Sward zeichnet und reagiert.</translation>
    </message>
    <message>
        <source>Forces the OpenGL 3.3 or 4.3 path. Both draw the same picture.</source>
        <translation>Erzwingt den Pfad für OpenGL 3.3 oder 4.3. Beide zeichnen dasselbe Bild.</translation>
    </message>
    <message>
        <source>With --loop 0, a movie needs --frames.</source>
        <translation>Mit --loop 0 braucht ein Film --frames.</translation>
    </message>
    <message>
        <source>The picture, GIF or MP4 to write. Its extension picks the format.</source>
        <translation>Das Bild, GIF oder MP4, das geschrieben wird. Die Endung bestimmt das Format.</translation>
    </message>
    <message>
        <source>Renders N frames: a movie&apos;s, or numbered from 0 by %04d in OUT.</source>
        <translation>Rendert N Frames: als Film oder ab 0 nummeriert durch %04d in OUT.</translation>
    </message>
    <message>
        <source>Frames a second; 30 by default, and 25 for a GIF.</source>
        <translation>Frames pro Sekunde; Standard ist 30, bei einem GIF 25.</translation>
    </message>
    <message>
        <source>Renders one seamless loop of S seconds.</source>
        <translation>Rendert eine nahtlose Schleife von S Sekunden.</translation>
    </message>
    <message>
        <source>With --frames or --loop, OUT needs %04d where the frame&apos;s number goes.</source>
        <translation>Mit --frames oder --loop braucht OUT %04d an der Stelle der Frame-Nummer.</translation>
    </message>
    <message>
        <source>A GIF takes at most %1 frames a second.</source>
        <translation>Ein GIF hat höchstens %1 Frames pro Sekunde.</translation>
    </message>
    <message>
        <source>Rendering: %1%</source>
        <translation>Rendern: %1%</translation>
    </message>
    <message>
        <source>sward: warning: %1 held other work, which is kept as %2.</source>
        <translation>sward: Warnung: %1 enthielt andere Arbeit, die als %2 erhalten bleibt.</translation>
    </message>
    <message>
        <source>The preset &quot;%1&quot; has wires, so an engine cannot blend to it.</source>
        <translation>Das Preset „%1“ hat Verbindungen, daher kann eine Engine nicht dorthin überblenden.</translation>
    </message>
    <message>
        <source>sward: note: These presets of your own have shipped: %1. Add --presets built-in to keep them out.</source>
        <translation>sward: Hinweis: Diese eigenen Presets wurden mitgeliefert: %1. Mit --presets built-in bleiben sie draußen.</translation>
    </message>
    <message>
        <source>--%1 is for a whole look, and not for a preset alone.</source>
        <translation>--%1 gilt für einen ganzen Look, nicht für ein einzelnes Preset.</translation>
    </message>
    <message>
        <source>The target %1 cannot take --%2. These can: %3.</source>
        <translation>Das Ziel %1 kennt --%2 nicht. Diese kennen es: %3.</translation>
    </message>
    <message>
        <source>The presets that ship: names with commas between them, built-in, none, or all (the default).</source>
        <translation>Die mitgelieferten Presets: Namen mit Kommas dazwischen, built-in, none oder all (Vorgabe).</translation>
    </message>
    <message>
        <source>The most triangles of plants and trees: a number, or one of %1.</source>
        <translation>Die Höchstzahl der Dreiecke von Pflanzen und Bäumen: eine Zahl oder eines von %1.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2, or one of %3</source>
        <translation>eine ganze Zahl von %1 bis %2 oder eines von %3</translation>
    </message>
    <message>
        <source>The look has no layer &quot;%1&quot;. It has: %2.</source>
        <translation>Der Look hat keine Ebene &quot;%1&quot;. Er hat: %2.</translation>
    </message>
    <message>
        <source>With --debug growth, shows only that layer: an added one&apos;s id, or blades.</source>
        <translation>Zeigt mit --debug growth nur diese Ebene: die ID einer hinzugefügten, oder blades.</translation>
    </message>
    <message>
        <source>--layer goes with --debug growth.</source>
        <translation>--layer gehört zu --debug growth.</translation>
    </message>
    <message>
        <source>Adds a layer of a species, by name or file. Repeatable.</source>
        <translation>Fügt eine Ebene einer Art hinzu, nach Name oder Datei. Wiederholbar.</translation>
    </message>
    <message>
        <source>Sets a parameter, after the presets and species. VALUE may be a file. Repeatable.</source>
        <translation>Setzt einen Parameter, nach den Presets und Arten. VALUE darf eine Datei sein. Wiederholbar.</translation>
    </message>
    <message>
        <source>default, ground, overview, closeup, topdown, fly-through, or one saved in the look.</source>
        <translation>default, ground, overview, closeup, topdown, fly-through oder eine im Look gespeicherte.</translation>
    </message>
    <message>
        <source>The fly-through has more than %L1 frames. Give --frames, or a lower --fps.</source>
        <translation>Der Kameraflug hat mehr als %L1 Bilder. Gib --frames oder weniger --fps an.</translation>
    </message>
    <message>
        <source>Refines edges and shadows with N samples. The paused window takes %1.</source>
        <translation>Verfeinert Kanten und Schatten mit N Samples. Das pausierte Fenster nimmt %1.</translation>
    </message>
    <message>
        <source>Leaves out the sky, the ground and the lens, in PNG, WebP, TIFF or EXR.</source>
        <translation>Lässt Himmel, Boden und Objektiv weg, in PNG, WebP, TIFF oder EXR.</translation>
    </message>
    <message>
        <source>--transparent does not go with --debug.</source>
        <translation>--transparent passt nicht zu --debug.</translation>
    </message>
    <message>
        <source>sward: warning: %1 does nothing until %2=true.</source>
        <translation>sward: Warnung: %1 wirkt erst mit %2=true.</translation>
    </message>
    <message>
        <source>Where on the field textures are baked, in meters; 0,0 by default.</source>
        <translation>Wo auf dem Feld die Texturen gebacken werden, in Metern; Vorgabe ist 0,0.</translation>
    </message>
    <message>
        <source>The side of the ground&apos;s tile in meters; %1 by default.</source>
        <translation>Die Seite der Bodenkachel in Metern; Vorgabe ist %1.</translation>
    </message>
    <message>
        <source>The side of the ground&apos;s tile in pixels; %1 by default.</source>
        <translation>Die Seite der Bodenkachel in Pixeln; Vorgabe ist %1.</translation>
    </message>
    <message>
        <source>two numbers from -%1 to %1, such as 20,-12.5</source>
        <translation>zwei Zahlen von -%1 bis %1, etwa 20,-12.5</translation>
    </message>
    <message>
        <source>sward: note: %1</source>
        <translation>sward: Hinweis: %1</translation>
    </message>
    <message>
        <source>Shows that node&apos;s output on the field.</source>
        <translation>Zeigt die Ausgabe dieses Nodes auf dem Feld.</translation>
    </message>
    <message>
        <source>--node does not go with --debug.</source>
        <translation>--node passt nicht zu --debug.</translation>
    </message>
    <message>
        <source>The look has no node &quot;%1&quot;.</source>
        <translation>Der Look hat keinen Node „%1“.</translation>
    </message>
    <message>
        <source>Reads the file for this use: %1.</source>
        <translation>Liest die Datei für diesen Zweck: %1.</translation>
    </message>
    <message>
        <source>Decides one of the choices of how it is read. Repeatable.</source>
        <translation>Legt eine der Optionen fest, nach denen sie gelesen wird. Wiederholbar.</translation>
    </message>
    <message>
        <source>%1.%2 says how a file is read, and %1 has none.</source>
        <translation>%1.%2 bestimmt, wie eine Datei gelesen wird, und %1 hat keine.</translation>
    </message>
    <message>
        <source>Grass in hues that the picture lacks: %1%</source>
        <translation>Gras in Farbtönen, die dem Bild fehlen: %1 %</translation>
    </message>
    <message>
        <source>Checks the graphics driver on the built-in looks, for a bug report.</source>
        <translation>Prüft den Grafiktreiber an den eingebauten Looks, für einen Fehlerbericht.</translation>
    </message>
    <message>
        <source>Only built-in looks have a known picture, and &quot;%1&quot; is not one of them: %2.</source>
        <translation>Nur eingebaute Looks haben ein bekanntes Bild, und &quot;%1&quot; gehört nicht dazu: %2.</translation>
    </message>
</context>
<context>
    <name>ColorMatcher</name>
    <message>
        <source>A single-file shader has no grass to match.</source>
        <translation>Ein Einzeldatei-Shader hat kein Gras zum Angleichen.</translation>
    </message>
    <message>
        <source>Also changed: %1.</source>
        <translation>Außerdem geändert: %1.</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>@node needs a title, as in @node Wind.</source>
        <translation>@node braucht einen Titel, wie in @node Wind.</translation>
    </message>
    <message>
        <source>Only @feeds(Card, Card) can follow a @node.</source>
        <translation>Auf @node kann nur @feeds(Karte, Karte) folgen.</translation>
    </message>
    <message>
        <source>“%1” drives a phase, so it cannot be a @field.</source>
        <translation>„%1“ treibt eine Phase an und kann daher kein @field sein.</translation>
    </message>
    <message>
        <source>There is no float parameter “%1” to drive this phase.</source>
        <translation>Es gibt keinen float-Parameter „%1“, der diese Phase antreiben könnte.</translation>
    </message>
    <message>
        <source>There is no parameter “%1”.</source>
        <translation>Es gibt keinen Parameter „%1“.</translation>
    </message>
    <message>
        <source>“%1” has no choice “%2”.</source>
        <translation>„%1“ hat keine Option „%2“.</translation>
    </message>
    <message>
        <source>There is no card “%1” to feed.</source>
        <translation>Es gibt keine Karte „%1“, die gespeist werden könnte.</translation>
    </message>
    <message>
        <source>There is no role “%1”. These are the roles: %2.</source>
        <translation>Es gibt keine Rolle „%1“. Dies sind die Rollen: %2.</translation>
    </message>
    <message>
        <source>The role “%1” goes with the type %2, not %3.</source>
        <translation>Die Rolle „%1“ gehört zum Typ %2, nicht zu %3.</translation>
    </message>
    <message>
        <source>The role “%1” is given twice: “%2” has it too, in %3, line %4.</source>
        <translation>Die Rolle „%1“ ist doppelt vergeben: „%2“ hat sie auch, in %3, Zeile %4.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Replace “%1”?</source>
        <translation>„%1“ ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>These files in “%1” hold other work. Replace them?</source>
        <translation>Diese Dateien in „%1“ enthalten andere Arbeit. Ersetzen?</translation>
    </message>
    <message>
        <source>Each is then kept as a .bak file beside it.</source>
        <translation>Jede bleibt dann als .bak-Datei daneben erhalten.</translation>
    </message>
    <message>
        <source>Kept %1</source>
        <translation>%1 aufbewahrt</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>%1 cannot be drawn: %2</source>
        <translation>%1 lässt sich nicht zeichnen: %2</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>WRONG</source>
        <translation>FALSCH</translation>
    </message>
    <message>
        <source>look</source>
        <translation>Look</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>at worst</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>first, ms</source>
        <translation>erstes, ms</translation>
    </message>
    <message>
        <source>frame, ms</source>
        <translation>Bild, ms</translation>
    </message>
    <message>
        <source>Drawn with the OpenGL %1 path.</source>
        <translation>Mit dem Pfad für OpenGL %1 gezeichnet.</translation>
    </message>
    <message>
        <source>This driver draws on the processor, which is slow. If the computer has a graphics card, install that card’s driver.</source>
        <translation>Dieser Treiber zeichnet auf dem Prozessor, und das ist langsam. Hat der Computer eine Grafikkarte, installiere deren Treiber.</translation>
    </message>
    <message>
        <source>Every look is drawn as it should be.</source>
        <translation>Jeder Look wird richtig gezeichnet.</translation>
    </message>
    <message>
        <source>Looks that are not drawn as they should be: %1. Updating the driver may help. Please put this text into a bug report.</source>
        <translation>Looks, die nicht richtig gezeichnet werden: %1. Ein neuerer Treiber kann helfen. Bitte füge diesen Text in einen Fehlerbericht ein.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>A fault in Sward itself, not in your files: %1</source>
        <translation>Ein Fehler in Sward selbst, nicht in deinen Dateien: %1</translation>
    </message>
    <message>
        <source>A problem with this computer, not with your files: %1</source>
        <translation>Ein Problem mit diesem Computer, nicht mit deinen Dateien: %1</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>This is a file, and an export needs a folder.</source>
        <translation>Das ist eine Datei, ein Export braucht aber einen Ordner.</translation>
    </message>
    <message>
        <source>There is no target &quot;%1&quot;. The targets are %2.</source>
        <translation>Es gibt kein Ziel „%1“. Die Ziele sind %2.</translation>
    </message>
    <message>
        <source>A single-file shader has no grass to export. Use the file as it is.</source>
        <translation>Ein Einzeldatei-Shader hat kein Gras zum Exportieren. Verwende die Datei, wie sie ist.</translation>
    </message>
    <message>
        <source>The target %1 takes only whole looks.</source>
        <translation>Das Ziel %1 nimmt nur ganze Looks.</translation>
    </message>
    <message>
        <source>The plain library, ready shaders and the values as JSON, for an engine of your own.</source>
        <translation>Die reine Bibliothek, fertige Shader und die Werte als JSON, für deine eigene Engine.</translation>
    </message>
    <message>
        <source>Under Sward&apos;s own light, hills and trees cast no shadows.</source>
        <translation>Unter Swards eigenem Licht werfen Hügel und Bäume keine Schatten.</translation>
    </message>
    <message>
        <source>Pixel art&apos;s coarse pixels, palette and outlines are left to the engine.</source>
        <translation>Die groben Pixel, die Palette und die Konturen der Pixel-Art bleiben der Engine überlassen.</translation>
    </message>
    <message>
        <source>glTF holds no shaders: color and light are baked, and nothing moves or can be tweaked.</source>
        <translation>glTF enthält keine Shader: Farbe und Licht sind eingebacken, nichts bewegt sich oder lässt sich einstellen.</translation>
    </message>
    <message>
        <source>The patch is the middle %1 m of the field, with no trees, walkers, sky, haze or shadows.</source>
        <translation>Der Ausschnitt umfasst die mittleren %1 m des Felds, ohne Bäume, Figuren, Himmel, Dunst und Schatten.</translation>
    </message>
    <message>
        <source>A mesh cannot turn to the camera, so billboards become crossed cards.</source>
        <translation>Ein Mesh kann sich nicht zur Kamera drehen, daher werden Billboards zu gekreuzten Cards.</translation>
    </message>
    <message>
        <source>Your own blade is in the nearest blade and clump, but not in the patch.</source>
        <translation>Dein eigener Halm steckt im nächsten Halm und Büschel, aber nicht im Ausschnitt.</translation>
    </message>
    <message>
        <source>Blades and clumps at each detail level and a patch of field, as meshes with baked color.</source>
        <translation>Halme und Büschel in jeder Detailstufe und ein Feldausschnitt, als Meshes mit eingebackener Farbe.</translation>
    </message>
    <message>
        <source>Godot has only square matrices.</source>
        <translation>Godot hat nur quadratische Matrizen.</translation>
    </message>
    <message>
        <source>An export to Godot takes no arrays of images.</source>
        <translation>Ein Export nach Godot nimmt keine Arrays von Bildern.</translation>
    </message>
    <message>
        <source>Godot cannot keep an image in a struct. Pass it as an argument.</source>
        <translation>Godot kann kein Bild in einem Struct halten. Übergib es als Argument.</translation>
    </message>
    <message>
        <source>Calls are nested too deeply to export.</source>
        <translation>Die Aufrufe sind für einen Export zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>Godot needs this assignment as a statement of its own.</source>
        <translation>Godot braucht diese Zuweisung als eigene Anweisung.</translation>
    </message>
    <message>
        <source>Godot has no %1 for matrices.</source>
        <translation>Godot hat kein %1. Addiere den Versatz stattdessen zu den Koordinaten.</translation>
    </message>
    <message>
        <source>Godot needs a body for &apos;%1&apos;.</source>
        <translation>Godot braucht einen Rumpf für &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Godot needs a number here, or plain arithmetic on constants.</source>
        <translation>Godot braucht hier eine Zahl oder einfache Arithmetik mit Konstanten.</translation>
    </message>
    <message>
        <source>Godot cannot split a value that also changes a variable. Store it first.</source>
        <translation>Godot kann keinen Wert zerlegen, der auch eine Variable ändert. Speichere ihn zuerst.</translation>
    </message>
    <message>
        <source>Godot has no comma inside an expression. Make two statements of it.</source>
        <translation>Godot kennt kein Komma in einem Ausdruck. Mach zwei Anweisungen daraus.</translation>
    </message>
    <message>
        <source>Godot cannot compare whole arrays or structs. Compare their parts.</source>
        <translation>Godot kann keine ganzen Arrays oder Structs vergleichen. Vergleiche ihre Teile.</translation>
    </message>
    <message>
        <source>Godot has no %1. Add the offset to the coordinates instead.</source>
        <translation>Godot hat kein %1. Addiere den Versatz stattdessen zu den Koordinaten.</translation>
    </message>
    <message>
        <source>Godot has no &apos;continue&apos; inside a switch. Use &apos;if&apos; instead.</source>
        <translation>Godot kennt kein &apos;continue&apos; in einem switch. Nimm stattdessen &apos;if&apos;.</translation>
    </message>
    <message>
        <source>A grass node for your own meshes, with its shaders, its material and a demo project.</source>
        <translation>Ein Gras-Node für deine eigenen Meshes, mit Shadern, Material und Demoprojekt.</translation>
    </message>
    <message>
        <source>HLSL has no %1. Write it with log and sqrt.</source>
        <translation>HLSL hat kein %1. Schreib es mit log und sqrt.</translation>
    </message>
    <message>
        <source>The look has no HLSL form: %1</source>
        <translation>Der Look lässt sich nicht in HLSL ausdrücken: %1</translation>
    </message>
    <message>
        <source>Only the top-down view is carried, and its values become constants.</source>
        <translation>Nur die Draufsicht wird übernommen, und ihre Werte werden zu Konstanten.</translation>
    </message>
    <message>
        <source>Trees, walkers and their trails are left out.</source>
        <translation>Bäume, Figuren und ihre Spuren entfallen.</translation>
    </message>
    <message>
        <source>Shadertoy takes no files, so %1 is reduced to %2 by %2 pixels at most.</source>
        <translation>Shadertoy nimmt keine Dateien, daher wird %1 auf höchstens %2 × %2 Pixel verkleinert.</translation>
    </message>
    <message>
        <source>On Shadertoy, values are constants, and images are tables that only texture, textureLod, texelFetch and textureSize can read: %1</source>
        <translation>Auf Shadertoy sind Werte Konstanten und Bilder Tabellen, die nur texture, textureLod, texelFetch und textureSize lesen können: %1</translation>
    </message>
    <message>
        <source>%1 reads a uniform that has no value to bake in for Shadertoy.</source>
        <translation>%1 liest ein Uniform, das keinen Wert zum Einbacken für Shadertoy hat.</translation>
    </message>
    <message>
        <source>The top-down shader as one file to paste, with its values baked in.</source>
        <translation>Der Draufsicht-Shader als eine Datei zum Einfügen, mit eingebackenen Werten.</translation>
    </message>
    <message>
        <source>Exports run this code for each vertex, where it does not compile: %1</source>
        <translation>Exporte führen diesen Code für jeden Vertex aus, und dort kompiliert er nicht: %1</translation>
    </message>
    <message>
        <source>These are pictures: no shader, mesh or parameter comes with them.</source>
        <translation>Das sind Bilder: Shader, Meshes und Parameter sind nicht dabei.</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>A tiling ground, looping wind and cloud maps, gradient strips and a card atlas, for any engine.</source>
        <translation>Ein kachelbarer Boden, Wind- und Wolken-Maps als Schleife, Verlaufsstreifen und ein Card-Atlas, für jede Engine.</translation>
    </message>
    <message>
        <source>A module that grows the grass on your own meshes, and a demo page.</source>
        <translation>Ein Modul, das das Gras auf deinen eigenen Meshes wachsen lässt, und eine Demoseite.</translation>
    </message>
    <message>
        <source>Under Unity&apos;s light, only the sun and the ambient light reach the grass.</source>
        <translation>Unter Unitys Licht erreichen nur die Sonne und das Umgebungslicht das Gras.</translation>
    </message>
    <message>
        <source>URP shaders, materials, a demo scene, and a component that grows the grass on any mesh or Terrain.</source>
        <translation>URP-Shader, Materialien, eine Demoszene und eine Komponente, die das Gras auf jedem Mesh oder Terrain wachsen lässt.</translation>
    </message>
    <message>
        <source>Presets do not blend at run time, and the field jumps when a speed changes.</source>
        <translation>Presets lassen sich zur Laufzeit nicht mischen, und das Feld springt, wenn sich ein Tempo ändert.</translation>
    </message>
    <message>
        <source>Grass does not take the color of a level&apos;s ground.</source>
        <translation>Das Gras übernimmt nicht die Bodenfarbe eines Levels.</translation>
    </message>
    <message>
        <source>Plants and trees cast no shadows, and ray tracing does not see them.</source>
        <translation>Pflanzen und Bäume werfen keine Schatten, und Raytracing sieht sie nicht.</translation>
    </message>
    <message>
        <source>Detail suits the look&apos;s own camera, and does not follow a zoom.</source>
        <translation>Das Detail passt zur Kamera des Looks und folgt keinem Zoom.</translation>
    </message>
    <message>
        <source>Includes for Custom nodes, and an editor script that builds the material and scatters the grass.</source>
        <translation>Includes für Custom-Nodes und ein Editor-Skript, das das Material baut und das Gras verteilt.</translation>
    </message>
    <message>
        <source>Only the top-down view is drawn: no sky, cards, meshes or trees.</source>
        <translation>Nur die Draufsicht wird gezeichnet: kein Himmel, keine Cards, Meshes oder Bäume.</translation>
    </message>
    <message>
        <source>The top-down shader as a node that fills polygons, sprites and tiles, with a demo project.</source>
        <translation>Der Draufsicht-Shader als Node, der Polygone, Sprites und Kacheln füllt, mit einem Demoprojekt.</translation>
    </message>
    <message>
        <source>Pixel art leaves a game&apos;s transparent objects as they are.</source>
        <translation>Pixel-Art lässt die transparenten Objekte eines Spiels unverändert.</translation>
    </message>
    <message>
        <source>A Blueprint has slots for eight bodies, four blasts and two winds at a time. It cannot ask for the grass&apos;s height or the wind, nor save its cuts.</source>
        <translation>Ein Blueprint hat Plätze für acht Körper, vier Druckwellen und zwei Winde zugleich. Es kann weder Grashöhe noch Wind abfragen und seine Schnitte nicht speichern.</translation>
    </message>
    <message>
        <source>The walkers are left out.</source>
        <translation>Die Figuren werden weggelassen.</translation>
    </message>
    <message>
        <source>%1 holds the export of “%2”.</source>
        <translation>%1 enthält den Export von „%2“.</translation>
    </message>
    <message>
        <source>The shader “%1” would read %2 textures, and an engine may have only %3. Hide a layer, or clear some of these images: %4.</source>
        <translation>Der Shader „%1“ würde %2 Texturen lesen, und eine Engine hat womöglich nur %3. Blende eine Ebene aus oder entferne einige dieser Bilder: %4.</translation>
    </message>
    <message>
        <source>Layers that are hidden, left out by solo or empty are not exported: %1.</source>
        <translation>Ebenen, die ausgeblendet, durch Solo ausgelassen oder leer sind, werden nicht exportiert: %1.</translation>
    </message>
    <message>
        <source>A layer is solo, so the look&apos;s own blades, cards and flowers are not drawn.</source>
        <translation>Eine Ebene ist solo, daher werden die eigenen Halme, Cards und Blumen des Looks nicht gezeichnet.</translation>
    </message>
    <message>
        <source>Water is drawn as a part of the ground, so it does not hide what wades in it.</source>
        <translation>Wasser wird als Teil des Bodens gezeichnet und verdeckt daher nicht, was darin watet.</translation>
    </message>
    <message>
        <source>The shaders that need no maps read more textures than the 16 that every driver has. Use the mapped ones.</source>
        <translation>Die Shader, die ohne Maps auskommen, lesen mehr als die 16 Texturen, die jeder Treiber hat. Verwende die mit Maps.</translation>
    </message>
    <message>
        <source>Water is a flat part of the ground, with its color baked.</source>
        <translation>Wasser ist ein flacher Teil des Bodens mit gebackener Farbe.</translation>
    </message>
    <message>
        <source>To stay within %L1 vertices, the patch has only some of the plants of %2.</source>
        <translation>Um unter %L1 Vertices zu bleiben, enthält der Ausschnitt nur einen Teil der Pflanzen von %2.</translation>
    </message>
    <message>
        <source>The marks of added layers do not cover a character&apos;s feet.</source>
        <translation>Die Zeichen hinzugefügter Ebenen verdecken die Füße einer Figur nicht.</translation>
    </message>
    <message>
        <source>Paths, rivers and sculpting are left out.</source>
        <translation>Pfade, Flüsse und Modellierung entfallen.</translation>
    </message>
    <message>
        <source>The level stays behind, and the export has the rolling ground in its place. In an engine, give the grass your level&apos;s meshes and obstacles.</source>
        <translation>Das Level wird nicht exportiert; an seiner Stelle hat der Export den welligen Boden. Gib dem Gras in der Engine die Meshes und Hindernisse deines Levels.</translation>
    </message>
    <message>
        <source>Sward has moved the level by %1, %2, %3 m. Painted maps, paths and altitudes fit it only there.</source>
        <translation>Sward hat das Level um %1, %2, %3 m verschoben. Gemalte Maps, Pfade und Höhen passen nur dort dazu.</translation>
    </message>
    <message>
        <source>The lens&apos;s bloom, depth of field and sun shafts are left to the engine.</source>
        <translation>Bloom, Schärfentiefe und Sonnenstrahlen des Objektivs bleiben der Engine überlassen.</translation>
    </message>
    <message>
        <source>What drifts in the air is left to the engine&apos;s particles.</source>
        <translation>Was in der Luft treibt, bleibt den Partikeln der Engine überlassen.</translation>
    </message>
    <message>
        <source>Camera keys are not exported.</source>
        <translation>Kamera-Keys werden nicht exportiert.</translation>
    </message>
    <message>
        <source>A game blends only values, so these presets ship without their code and effects: %1.</source>
        <translation>Ein Spiel mischt nur Werte, daher werden diese Presets ohne Code und Effekte mitgeliefert: %1.</translation>
    </message>
    <message>
        <source>patch.glb, %L1 m a side</source>
        <translation>patch.glb, %L1 m Seitenlänge</translation>
    </message>
    <message>
        <source>The lookup table is reduced to %1 steps a side.</source>
        <translation>Die LUT wird auf %1 Stufen pro Seite verkleinert.</translation>
    </message>
    <message>
        <source>The pixel style needs one texel for each of its pixels, so the ground spans %L1 m.</source>
        <translation>Der Pixel-Stil braucht ein Texel je Pixel, daher umfasst der Boden %L1 m.</translation>
    </message>
    <message>
        <source>ground.png, which repeats every %L1 m</source>
        <translation>ground.png, wiederholt sich alle %L1 m</translation>
    </message>
    <message>
        <source>Each map repeats one square of the field, so whatever varies beyond that is lost.</source>
        <translation>Jede Map wiederholt ein Quadrat des Felds; was sich darüber hinaus ändert, geht verloren.</translation>
    </message>
    <message>
        <source>The grass takes no notice of paint, water, paths, soil, sand or rock.</source>
        <translation>Das Gras beachtet weder Bemalung noch Wasser, Pfade, Erde, Sand oder Fels.</translation>
    </message>
    <message>
        <source>Wires, layers and your own code still follow the land, so a slope or a bank in the square repeats with it. Choose an even place.</source>
        <translation>Verbindungen, Ebenen und dein eigener Code folgen weiter dem Gelände, daher wiederholt sich ein Hang oder Ufer im Quadrat mit. Wähle einen flachen Ort.</translation>
    </message>
    <message>
        <source>The cards show only the first plant of your atlas.</source>
        <translation>Die Cards zeigen nur die erste Pflanze des Atlas.</translation>
    </message>
    <message>
        <source>Changing the layers&apos; order, forms and other menus in the engine, or how many parts and leaves their plants have. They are exported as they are now.</source>
        <translation>Reihenfolge, Formen und andere Menüs der Ebenen in der Engine ändern, oder wie viele Teile und Blätter ihre Pflanzen haben. Sie werden exportiert, wie sie jetzt sind.</translation>
    </message>
    <message>
        <source>Changing images, wires, the card mode and the pictures on cards and leaves in the engine. They are exported as they are now.</source>
        <translation>Bilder, Verbindungen, den Card-Modus und die Bilder auf Cards und Laub in der Engine ändern. Sie werden exportiert, wie sie jetzt sind.</translation>
    </message>
    <message>
        <source>Changing images and wires in the engine. They are exported as they are now.</source>
        <translation>Bilder und Verbindungen in der Engine ändern. Sie werden exportiert, wie sie jetzt sind.</translation>
    </message>
    <message>
        <source>Changing gradients, curves and palettes in the engine. They are exported as they are now.</source>
        <translation>Verläufe, Kurven und Paletten in der Engine ändern. Sie werden exportiert, wie sie jetzt sind.</translation>
    </message>
    <message>
        <source>A game asks for a preset by its name, and cannot tell those of one name apart: %1.</source>
        <translation>Ein Spiel fragt ein Preset über seinen Namen ab und kann gleichnamige nicht unterscheiden: %1.</translation>
    </message>
    <message>
        <source>The ground is lit as if it were level, in still air, with no trails, shadows or haze, and without the Pixel art card.</source>
        <translation>Der Boden ist beleuchtet, als wäre er eben, und windstill, ohne Spuren, Schatten und Dunst und ohne die Karte Pixel-Art.</translation>
    </message>
    <message>
        <source>A game keeps the look&apos;s pictures, so these presets ship without their own: %1.</source>
        <translation>Ein Spiel behält die Bilder des Looks, daher werden diese Presets ohne ihre eigenen mitgeliefert: %1.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Das ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the file itself. Run &quot;git lfs pull&quot;.</source>
        <translation>Das ist ein Git-LFS-Zeiger, nicht die Datei selbst. Führe „git lfs pull“ aus.</translation>
    </message>
    <message>
        <source>This is a binary file, not text.</source>
        <translation>Das ist eine Binärdatei, kein Text.</translation>
    </message>
    <message>
        <source>a segment of 13 or 15 numbers</source>
        <translation>ein Segment aus 13 oder 15 Zahlen</translation>
    </message>
    <message>
        <source>positions that rise from 0 to 1</source>
        <translation>Positionen, die von 0 bis 1 steigen</translation>
    </message>
    <message>
        <source>a blend from 0 to 5 and a coloring from 0 to 2</source>
        <translation>eine Mischart von 0 bis 5 und eine Färbung von 0 bis 2</translation>
    </message>
    <message>
        <source>The gradient has no segments.</source>
        <translation>Der Verlauf hat keine Segmente.</translation>
    </message>
    <message>
        <source>the number of segments that follow, which is %1</source>
        <translation>die Anzahl der folgenden Segmente, also %1</translation>
    </message>
    <message>
        <source>The image is %1 × %2 pixels, and the limit is %3 a side.</source>
        <translation>Das Bild hat %1 × %2 Pixel, die Grenze liegt bei %3 je Seite.</translation>
    </message>
    <message>
        <source>The image is damaged, cut short or of a kind that cannot be read (%1).</source>
        <translation>Das Bild ist beschädigt, abgeschnitten oder von einer nicht lesbaren Art (%1).</translation>
    </message>
    <message>
        <source>This is not an image that Sward reads (.%1).</source>
        <translation>Diese Art von Bild liest Sward nicht (.%1).</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The extension must name an image format: %1.</source>
        <translation>Die Endung muss ein Bildformat nennen: %1.</translation>
    </message>
    <message>
        <source>red, green and blue, each from 0 to 255</source>
        <translation>Rot, Grün und Blau, jeweils von 0 bis 255</translation>
    </message>
    <message>
        <source>the number of colors that follow, which is %1</source>
        <translation>die Anzahl der folgenden Farben, also %1</translation>
    </message>
    <message>
        <source>The palette has no colors.</source>
        <translation>Die Palette hat keine Farben.</translation>
    </message>
    <message>
        <source>The file has more than %1 colors, too many for a palette.</source>
        <translation>Die Datei hat mehr als %1 Farben, zu viele für eine Palette.</translation>
    </message>
    <message>
        <source>This is an Aseprite sprite. Save its palette as .gpl, and use that.</source>
        <translation>Das ist ein Aseprite-Sprite. Speichere seine Palette als .gpl und nimm diese.</translation>
    </message>
    <message>
        <source>This is not an Adobe Swatch Exchange palette.</source>
        <translation>Das ist keine Adobe-Swatch-Exchange-Palette.</translation>
    </message>
    <message>
        <source>The file is cut short in block %1 of %2.</source>
        <translation>Die Datei bricht in Block %1 von %2 ab.</translation>
    </message>
    <message>
        <source>Swatch %1 is damaged.</source>
        <translation>Farbfeld %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>Expected %1, but found &quot;%2&quot;.</source>
        <translation>Erwartet: %1. Gefunden: „%2“.</translation>
    </message>
    <message>
        <source>The palette has %1 colors, and a look takes at most %2.</source>
        <translation>Die Palette hat %1 Farben, ein Look nimmt höchstens %2.</translation>
    </message>
    <message>
        <source>Its data lies outside its folder, in %1. Export it as .glb.</source>
        <translation>Ihre Daten liegen außerhalb ihres Ordners, in %1. Exportiere sie als .glb.</translation>
    </message>
    <message>
        <source>This is a JSON list, not a look or a preset.</source>
        <translation>Das ist eine JSON-Liste, kein Look und kein Preset.</translation>
    </message>
    <message>
        <source>The file holds an unresolved merge conflict.</source>
        <translation>Die Datei enthält einen ungelösten Merge-Konflikt.</translation>
    </message>
    <message>
        <source>The file ends too early: it is cut short, or a closing brace is missing.</source>
        <translation>Die Datei endet zu früh: Sie ist abgeschnitten, oder eine schließende Klammer fehlt.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Das ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already given on line %2. Remove one of the two.</source>
        <translation>„%1“ steht schon in Zeile %2. Entferne eines von beiden.</translation>
    </message>
    <message>
        <source>There is no such file, and no such built-in look. The built-in looks are: %1.</source>
        <translation>Es gibt weder eine solche Datei noch einen solchen mitgelieferten Look. Mitgeliefert sind: %1.</translation>
    </message>
    <message>
        <source>This is a %1 preset, not a look. Apply it to a look instead.</source>
        <translation>Das ist ein %1-Preset, kein Look. Wende es auf einen Look an.</translation>
    </message>
    <message>
        <source>A look is saved as a .sward file.</source>
        <translation>Ein Look wird als .sward-Datei gespeichert.</translation>
    </message>
    <message>
        <source>A look may have at most %1 GLSL files.</source>
        <translation>Ein Look darf höchstens %1 GLSL-Dateien haben.</translation>
    </message>
    <message>
        <source>%1 needs %2, which is missing.</source>
        <translation>%1 braucht %2, das fehlt.</translation>
    </message>
    <message>
        <source>The node %1 needs the operator %2, which this look does not have.</source>
        <translation>Der Node %1 braucht den Operator %2, den dieser Look nicht hat.</translation>
    </message>
    <message>
        <source>This look&apos;s %1 has no parameter %2.</source>
        <translation>%1 hat in diesem Look keinen Parameter %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>Für „%1“ wird erwartet: %2.</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>ein Objekt in geschweiften Klammern</translation>
    </message>
    <message>
        <source>a name of letters, digits and underscores</source>
        <translation>ein Name aus Buchstaben, Ziffern und Unterstrichen</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>%1 numbers</source>
        <translation>%1 Zahlen</translation>
    </message>
    <message>
        <source>at most %1 nodes</source>
        <translation>höchstens %1 Nodes</translation>
    </message>
    <message>
        <source>This is not a look or a preset: it has no &quot;format&quot;.</source>
        <translation>Das ist kein Look und kein Preset: „format“ fehlt.</translation>
    </message>
    <message>
        <source>The file has format %1, from a newer Sward. This one reads format %2.</source>
        <translation>Die Datei hat das Format %1 eines neueren Sward. Dieses liest Format %2.</translation>
    </message>
    <message>
        <source>the number %1</source>
        <translation>die Zahl %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; could mean %3 or %4. Write one of those.</source>
        <translation>%1: „%2“ kann %3 oder %4 bedeuten. Schreibe eines davon.</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
        <source>a file (.%1)</source>
        <translation>eine Datei (.%1)</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a color such as #9cc43c</source>
        <translation>eine Farbe wie #9cc43c</translation>
    </message>
    <message>
        <source>up to %1 colors such as #12300a, #9cc43c, or %2</source>
        <translation>bis zu %1 Farben wie #12300a, #9cc43c oder %2</translation>
    </message>
    <message>
        <source>points such as 0 0, 0.5 0.8, 1 1, each starting with a number from 0 to 1</source>
        <translation>Punkte wie 0 0, 0.5 0.8, 1 1, die je mit einer Zahl von 0 bis 1 beginnen</translation>
    </message>
    <message>
        <source>%1 takes %2, not %3.</source>
        <translation>%1 erwartet %2, nicht %3.</translation>
    </message>
    <message>
        <source>The path leads out of %1, and Sward writes only inside the chosen folder. Remove the link, or choose another folder.</source>
        <translation>Der Pfad führt aus %1 hinaus, und Sward schreibt nur in den gewählten Ordner. Entferne den Link oder wähle einen anderen Ordner.</translation>
    </message>
    <message>
        <source>There is not enough memory to read the file.</source>
        <translation>Der Arbeitsspeicher reicht nicht, um die Datei zu lesen.</translation>
    </message>
    <message>
        <source>A look may have at most %L1 characters of GLSL.</source>
        <translation>Ein Look darf höchstens %L1 Zeichen GLSL haben.</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>In den Ordner kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>%1 is not read: the look&apos;s other images already fill the limit of %2 MB.</source>
        <translation>%1 wird nicht gelesen: Die anderen Bilder des Looks schöpfen die Grenze von %2 MB schon aus.</translation>
    </message>
    <message>
        <source>An object in braces may have at most %1 entries.</source>
        <translation>Ein Objekt in geschweiften Klammern darf höchstens %1 Einträge haben.</translation>
    </message>
    <message>
        <source>GIF and MP4 need the ffmpeg program, which is not on the PATH. Install it (on Debian: apt install ffmpeg), or write numbered frames instead.</source>
        <translation>GIF und MP4 brauchen das Programm ffmpeg, das nicht im PATH liegt. Installiere es (unter Debian: apt install ffmpeg) oder schreibe stattdessen nummerierte Frames.</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>Die Datei ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht.</translation>
    </message>
    <message>
        <source>There is not enough memory to draw %1, which is %2 × %3 pixels.</source>
        <translation>Der Arbeitsspeicher reicht nicht, um %1 mit %2 × %3 Pixeln zu zeichnen.</translation>
    </message>
    <message>
        <source>A mesh may have at most %L1 triangles.</source>
        <translation>Ein Mesh darf höchstens %L1 Dreiecke haben.</translation>
    </message>
    <message>
        <source>The file is not replaced, since no copy of it can be kept: %1.</source>
        <translation>Die Datei wird nicht ersetzt, da keine Kopie von ihr aufbewahrt werden kann: %1.</translation>
    </message>
    <message>
        <source>The look has lost GLSL of its own, and is drawn without it. %1 lacks %2. If the look was renamed or moved, its .shaders folder must follow.</source>
        <translation>Der Look hat eigenes GLSL verloren und wird ohne es gezeichnet. In %1 fehlt %2. Wurde der Look umbenannt oder verschoben, muss sein .shaders-Ordner folgen.</translation>
    </message>
    <message>
        <source>Reading was canceled.</source>
        <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The mesh lies flat. A plant must stand along +Y.</source>
        <translation>Das Mesh liegt flach. Eine Pflanze muss entlang +Y stehen.</translation>
    </message>
    <message>
        <source>A plant may have at most %1 textures.</source>
        <translation>Eine Pflanze darf höchstens %1 Texturen haben.</translation>
    </message>
    <message>
        <source>One of the plant&apos;s textures cannot be read.</source>
        <translation>Eine der Texturen der Pflanze lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>A look may have at most %1 added layers.</source>
        <translation>Ein Look darf höchstens %1 hinzugefügte Ebenen haben.</translation>
    </message>
    <message>
        <source>A single-file shader has no ground to add a layer to.</source>
        <translation>Ein Shader aus einer einzelnen Datei hat keinen Boden für eine Ebene.</translation>
    </message>
    <message>
        <source>This is a whole look, not a species or a wind, color or clouds preset.</source>
        <translation>Das ist ein ganzer Look, keine Art und kein Wind-, Farb- oder Wolken-Preset.</translation>
    </message>
    <message>
        <source>at most %1 layers</source>
        <translation>höchstens %1 Ebenen</translation>
    </message>
    <message>
        <source>named with small letters and then a number, as reeds1 is</source>
        <translation>mit Kleinbuchstaben und einer Zahl am Ende benannt, wie reeds1</translation>
    </message>
    <message>
        <source>up to %1 points within %2 m of the origin, such as 0 0, 4 -2, 9 1, with a semicolon between paths</source>
        <translation>bis zu %1 Punkte höchstens %2 m vom Ursprung, etwa 0 0, 4 -2, 9 1, mit einem Semikolon zwischen Pfaden</translation>
    </message>
    <message>
        <source>The mesh file is damaged (%1).</source>
        <translation>Die Mesh-Datei ist beschädigt (%1).</translation>
    </message>
    <message>
        <source>The file has no triangles.</source>
        <translation>Die Datei enthält keine Dreiecke.</translation>
    </message>
    <message>
        <source>The mesh file is damaged: a position is not a number.</source>
        <translation>Die Mesh-Datei ist beschädigt: Eine Position ist keine Zahl.</translation>
    </message>
    <message>
        <source>The mesh file is damaged: it refers to data that it does not hold.</source>
        <translation>Die Mesh-Datei ist beschädigt: Sie verweist auf Daten, die sie nicht enthält.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Nothing can grow on %1: all that is chosen is too steep, or is covered.</source>
        <translation>Auf %1 kann nichts wachsen: Alles Gewählte ist zu steil oder verdeckt.</translation>
    </message>
    <message>
        <source>%1 is drawn without the textures that cannot be read: %2.</source>
        <translation>%1 wird ohne die Texturen gezeichnet, die sich nicht lesen lassen: %2.</translation>
    </message>
    <message>
        <source>%1: %2 has nothing named %3. Its materials are: %4. Its nodes are: %5.</source>
        <translation>%1: In %2 heißt nichts %3. Die Materialien sind: %4. Die Knoten sind: %5.</translation>
    </message>
    <message>
        <source>Nothing grows by %1: all that it names is left out of %2.</source>
        <translation>Mit %1 wächst nichts: Alles dort Genannte fehlt in %2.</translation>
    </message>
    <message>
        <source>%1 is %2 m across, so its unit may be wrong. Set %3.</source>
        <translation>%1 misst %2 m, daher stimmt die Einheit vielleicht nicht. Stelle %3 ein.</translation>
    </message>
    <message>
        <source>%1 is %2 m tall and only %3 m deep, so its up axis may be wrong. Set %4.</source>
        <translation>%1 ist %2 m hoch und nur %3 m tief, daher stimmt die Hochachse vielleicht nicht. Stelle %4 ein.</translation>
    </message>
    <message>
        <source>names of the level&apos;s materials or nodes, with commas between them</source>
        <translation>Namen von Materialien oder Knoten des Levels, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>This format cannot be transparent. Use PNG, WebP, TIFF or EXR.</source>
        <translation>Dieses Format kann nicht transparent sein. Verwende PNG, WebP, TIFF oder EXR.</translation>
    </message>
    <message>
        <source>named by its time, from 0 to %1 seconds</source>
        <translation>nach seiner Zeit benannt, von 0 bis %1 Sekunden</translation>
    </message>
    <message>
        <source>at least 0.01 seconds from every other key</source>
        <translation>mindestens 0.01 Sekunden Abstand zu jedem anderen Key</translation>
    </message>
    <message>
        <source>The file is cut short: it should have %1 colors.</source>
        <translation>Die Datei ist abgeschnitten: Sie sollte %1 Farben haben.</translation>
    </message>
    <message>
        <source>This is not a file of Photoshop&apos;s swatches.</source>
        <translation>Dies ist keine Farbfeld-Datei von Photoshop.</translation>
    </message>
    <message>
        <source>Swatch %1 is an ink from a color book. Convert it to RGB.</source>
        <translation>Farbfeld %1 ist eine Sonderfarbe aus einem Farbbuch. Bitte in RGB umwandeln.</translation>
    </message>
    <message>
        <source>Blades in it</source>
        <translation>Halme darin</translation>
    </message>
    <message>
        <source>It is a tuft of %1 blades, so one root in %1 gets it.</source>
        <translation>Es ist ein Büschel aus %1 Halmen und steht daher auf einer von %1 Wurzeln.</translation>
    </message>
    <message>
        <source>Every near blade would cost %L1 triangles, so it is drawn with %L2. As a layer&apos;s plant it keeps more.</source>
        <translation>Jeder nahe Halm würde %L1 Dreiecke kosten und wird daher mit %L2 gezeichnet. Als Pflanze einer Ebene behält er mehr.</translation>
    </message>
    <message>
        <source>Its texture cuts it out.</source>
        <translation>Seine Textur stellt es frei.</translation>
    </message>
    <message>
        <source>A blade takes the look&apos;s colors. As a layer&apos;s plant it keeps its own.</source>
        <translation>Ein Halm nimmt die Farben des Looks an. Als Pflanze einer Ebene behält er seine eigenen.</translation>
    </message>
    <message>
        <source>The picture has no alpha, no plain background and no opacity map beside it, so each card is a solid rectangle.</source>
        <translation>Das Bild hat kein Alpha, keinen einfarbigen Hintergrund und keine Opacity-Map daneben. Jede Card ist daher ein volles Rechteck.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Its own alpha</source>
        <translation>Eigenes Alpha</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Cut out the background</source>
        <translation>Hintergrund entfernen</translation>
    </message>
    <message>
        <source>White is solid</source>
        <translation>Weiß ist deckend</translation>
    </message>
    <message>
        <source>Its background, %1, is cut out.</source>
        <translation>Der Hintergrund, %1, wird entfernt.</translation>
    </message>
    <message>
        <source>It is taken for an opacity map, in which white is solid.</source>
        <translation>Es gilt als Opacity-Map, in der Weiß deckend ist.</translation>
    </message>
    <message>
        <source>Its outline comes from %1.</source>
        <translation>Der Umriss kommt aus %1.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Empty margin</source>
        <translation>Leerer Rand</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Abschneiden</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Its empty margin is trimmed, so that it stands on the ground.</source>
        <translation>Der leere Rand wird abgeschnitten, damit es auf dem Boden steht.</translation>
    </message>
    <message>
        <source>%1 × %2.</source>
        <translation>%1 × %2.</translation>
    </message>
    <message>
        <source>The picture is clear all over, so its cards do not show.</source>
        <translation>Das Bild ist überall durchsichtig, daher sind seine Cards nicht zu sehen.</translation>
    </message>
    <message>
        <source>It has %1 plants, and only the first %2 are used.</source>
        <translation>Es enthält %1 Pflanzen, und nur die ersten %2 werden verwendet.</translation>
    </message>
    <message>
        <source>It holds %1 plants, and each card shows one.</source>
        <translation>Es enthält %1 Pflanzen, und jede Card zeigt eine.</translation>
    </message>
    <message>
        <source>Sward does not read this DDS format, which may be BC7. Save it as BC3 (DXT5), uncompressed, or as PNG.</source>
        <translation>Sward liest dieses DDS-Format nicht, das BC7 sein könnte. Bitte als BC3 (DXT5), unkomprimiert oder als PNG speichern.</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Stützstellen</translation>
    </message>
    <message>
        <source>Where they are painted</source>
        <translation>Wo sie gemalt sind</translation>
    </message>
    <message>
        <source>Spaced evenly</source>
        <translation>Gleichmäßig verteilt</translation>
    </message>
    <message>
        <source>Red or gray</source>
        <translation>Rot oder Grau</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Its color is flat, so the heights are taken from alpha.</source>
        <translation>Die Farbe ist überall gleich, daher kommen die Höhen aus dem Alpha.</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Höhen</translation>
    </message>
    <message>
        <source>Black to white</source>
        <translation>Schwarz bis Weiß</translation>
    </message>
    <message>
        <source>Meters</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Unreal landscape</source>
        <translation>Unreal-Landscape</translation>
    </message>
    <message>
        <source>The land runs from %L1 to %L2 m, so it is %L3 m high.</source>
        <translation>Das Land reicht von %L1 bis %L2 m und ist also %L3 m hoch.</translation>
    </message>
    <message>
        <source>Its numbers run from %L1 to %L2.</source>
        <translation>Die Werte reichen von %L1 bis %L2.</translation>
    </message>
    <message>
        <source>It uses %L1% of its range, so the land is nearly flat. Its heights may be meters.</source>
        <translation>Sie nutzt %L1% ihres Wertebereichs, daher ist das Land fast flach. Ihre Höhen könnten Meter sein.</translation>
    </message>
    <message>
        <source>The heightmap has no data anywhere.</source>
        <translation>Die Heightmap enthält nirgends Daten.</translation>
    </message>
    <message>
        <source>%1 × %2, %3 bits.</source>
        <translation>%1 × %2, %3 Bit.</translation>
    </message>
    <message>
        <source>Pixels with no data, filled from around them: %L1.</source>
        <translation>Pixel ohne Daten, aus ihrer Umgebung gefüllt: %L1.</translation>
    </message>
    <message>
        <source>Sward reads Photoshop files in RGB, with 8 or 16 bits. Change its mode, or save it as PNG or TIFF.</source>
        <translation>Sward liest Photoshop-Dateien in RGB mit 8 oder 16 Bit. Bitte den Modus ändern oder als PNG oder TIFF speichern.</translation>
    </message>
    <message>
        <source>It was turned upright, as its EXIF data asks.</source>
        <translation>Es wurde gemäß seinen EXIF-Daten aufgerichtet.</translation>
    </message>
    <message>
        <source>For this file, “%1” takes one of %2, not “%3”.</source>
        <translation>Für diese Datei nimmt „%1“ einen der Werte %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>“%1” does nothing: this file has no choices.</source>
        <translation>„%1“ bewirkt nichts: Diese Datei hat keine Optionen.</translation>
    </message>
    <message>
        <source>“%1” does nothing: this file&apos;s choices are %2.</source>
        <translation>„%1“ bewirkt nichts: Die Optionen dieser Datei sind %2.</translation>
    </message>
    <message>
        <source>This is not a Krita palette, or it is cut short.</source>
        <translation>Dies ist keine Krita-Palette, oder sie ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The palette is damaged in line %1 of its colorset.xml (%2).</source>
        <translation>Die Palette ist in Zeile %1 ihrer colorset.xml beschädigt (%2).</translation>
    </message>
    <message>
        <source>a size from 2 to %1</source>
        <translation>eine Größe von 2 bis %1</translation>
    </message>
    <message>
        <source>This is no lookup table: it lacks the line LUT_3D_SIZE.</source>
        <translation>Dies ist keine LUT: Die Zeile LUT_3D_SIZE fehlt.</translation>
    </message>
    <message>
        <source>The table&apos;s size asks for %L1 colors, but it has %L2.</source>
        <translation>Die Größe der Tabelle verlangt %L1 Farben, sie hat aber %L2.</translation>
    </message>
    <message>
        <source>The table&apos;s domain must end above where it starts.</source>
        <translation>Der Wertebereich der Tabelle muss über seinem Anfang enden.</translation>
    </message>
    <message>
        <source>A table of %L1 colors.</source>
        <translation>Eine Tabelle mit %L1 Farben.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>The mesh seems to lie down. If it was modeled with Z up, choose that.</source>
        <translation>Das Mesh scheint zu liegen. Falls es mit Z nach oben modelliert wurde, bitte das wählen.</translation>
    </message>
    <message>
        <source>It was modeled with Z up, and is stood up.</source>
        <translation>Es wurde mit Z nach oben modelliert und wird aufgerichtet.</translation>
    </message>
    <message>
        <source>The mesh has %L1 triangles, and a plant may have at most %L2.</source>
        <translation>Das Mesh hat %L1 Dreiecke, und eine Pflanze darf höchstens %L2 haben.</translation>
    </message>
    <message>
        <source>Triangles in its detail levels: %1.</source>
        <translation>Dreiecke in seinen Detailstufen: %1.</translation>
    </message>
    <message>
        <source>Triangles: %1.</source>
        <translation>Dreiecke: %1.</translation>
    </message>
    <message>
        <source>Sward made detail levels of %1 triangles.</source>
        <translation>Sward hat Detailstufen mit %1 Dreiecken erzeugt.</translation>
    </message>
    <message>
        <source>A hundred near plants cost %L1, so keep its density low.</source>
        <translation>Hundert nahe Pflanzen kosten %L1, daher die Dichte niedrig halten.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Byte order</source>
        <translation>Byte-Reihenfolge</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>Little-Endian</translation>
    </message>
    <message>
        <source>Big-endian</source>
        <translation>Big-Endian</translation>
    </message>
    <message>
        <source>A raw file does not say its layout, so %1 of %2 is a guess.</source>
        <translation>Eine Rohdatei nennt ihren Aufbau nicht, daher ist %1 in %2 geraten.</translation>
    </message>
    <message>
        <source>%1 bytes make no square heightmap, and no other whose rows line up. The file is cut short, has a header, or is over %2 pixels a side.</source>
        <translation>%1 Bytes ergeben keine quadratische Heightmap und keine andere, deren Zeilen zusammenpassen. Die Datei ist abgeschnitten, hat einen Header oder mehr als %2 Pixel pro Seite.</translation>
    </message>
    <message>
        <source>A file that it needs cannot be read. %1</source>
        <translation>Eine benötigte Datei ist nicht lesbar. %1</translation>
    </message>
    <message>
        <source>Colors: %1.</source>
        <translation>Farben: %1.</translation>
    </message>
    <message>
        <source>Stops: %1.</source>
        <translation>Stützstellen: %1.</translation>
    </message>
    <message>
        <source>&quot;shaders&quot; must give a list of lines for each file.</source>
        <translation>„shaders“ muss für jede Datei eine Liste von Zeilen angeben.</translation>
    </message>
    <message>
        <source>A %1 preset cannot hold the file &quot;%2&quot;.</source>
        <translation>Ein %1-Preset kann die Datei „%2“ nicht enthalten.</translation>
    </message>
    <message>
        <source>The preset&apos;s %1 has replaced this look&apos;s own.</source>
        <translation>%1 aus dem Preset hat das eigene dieses Looks ersetzt.</translation>
    </message>
    <message>
        <source>The preset&apos;s code is left out: a single-file shader takes no other file.</source>
        <translation>Der Code des Presets bleibt weg: Ein Shader aus einer einzelnen Datei nimmt keine weitere Datei auf.</translation>
    </message>
    <message>
        <source>The preset&apos;s code is left out: its %1 declares %2, and so does this look&apos;s %3.</source>
        <translation>Der Code des Presets bleibt weg: Sein %1 deklariert %2, ebenso wie %3 in diesem Look.</translation>
    </message>
    <message>
        <source>Values: %1</source>
        <translation>Werte: %1</translation>
    </message>
    <message>
        <source>Effects: %1</source>
        <translation>Effekte: %1</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Code: %1</translation>
    </message>
    <message>
        <source>Wires: %1</source>
        <translation>Verbindungen: %1</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Dateien: %1</translation>
    </message>
    <message>
        <source>Godot&apos;s shader language</source>
        <translation>Godots Shader-Sprache</translation>
    </message>
    <message>
        <source>Unity&apos;s ShaderLab</source>
        <translation>Unitys ShaderLab</translation>
    </message>
    <message>
        <source>Unity&apos;s Shader Graph</source>
        <translation>Unitys Shader Graph</translation>
    </message>
    <message>
        <source>Unreal&apos;s HLSL</source>
        <translation>Unreals HLSL</translation>
    </message>
    <message>
        <source>This is %1, which Sward does not open. It opens its own looks, and GLSL fragment shaders such as those of Shadertoy, glslViewer and ISF.</source>
        <translation>Dies ist %1, was Sward nicht öffnet. Es öffnet seine eigenen Looks und GLSL-Fragment-Shader wie die von Shadertoy, glslViewer und ISF.</translation>
    </message>
    <message>
        <source>%1 has no image, so white stands in for it.</source>
        <translation>%1 hat kein Bild, daher steht Weiß dafür ein.</translation>
    </message>
    <message>
        <source>It is drawn without these files, which cannot be read: %1.</source>
        <translation>Es wird ohne diese Dateien gezeichnet, die nicht lesbar sind: %1.</translation>
    </message>
    <message>
        <source>Choose its size to confirm it, unless the file is cut short.</source>
        <translation>Zum Bestätigen die Größe wählen, falls die Datei nicht abgeschnitten ist.</translation>
    </message>
    <message>
        <source>The file cannot be replaced: %1. If another program has it open, close it there and try again.</source>
        <translation>Die Datei lässt sich nicht ersetzen: %1. Hat ein anderes Programm sie geöffnet, schließe sie dort und versuche es erneut.</translation>
    </message>
    <message>
        <source>Another file of this save has the same name but for its letter case, and this system would take them for one. Rename one of them.</source>
        <translation>Eine andere Datei dieser Speicherung heißt bis auf Groß- und Kleinschreibung gleich, und dieses System hielte beide für eine. Benenne eine davon um.</translation>
    </message>
    <message>
        <source>On Windows, a name cannot hold the character %1. Choose another name.</source>
        <translation>Unter Windows darf ein Name das Zeichen %1 nicht enthalten. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Windows keeps the name &quot;%1&quot; for a device. Choose another name.</source>
        <translation>Windows reserviert den Namen &quot;%1&quot; für ein Gerät. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>On Windows, a name cannot end in a dot or a space. Choose another name.</source>
        <translation>Unter Windows darf ein Name nicht mit einem Punkt oder Leerzeichen enden. Wähle einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>GlContext</name>
    <message>
        <source>Sward needs OpenGL 3.3 or newer, but the graphics driver offers %1 on %2.</source>
        <translation>Sward braucht OpenGL 3.3 oder neuer, der Grafiktreiber bietet aber %1 auf %2.</translation>
    </message>
    <message>
        <source>OpenGL 4.3 was asked for, but the graphics driver offers %1 on %2.</source>
        <translation>OpenGL 4.3 wurde verlangt, aber der Grafiktreiber bietet %1 auf %2.</translation>
    </message>
    <message>
        <source>Sward needs OpenGL 3.3 or newer, and the graphics driver does not offer it. Updating the driver may help.</source>
        <translation>Sward braucht OpenGL 3.3 oder neuer, und der Grafiktreiber bietet es nicht. Ein neuerer Treiber kann helfen.</translation>
    </message>
    <message>
        <source>The graphics driver refused to activate an OpenGL context.</source>
        <translation>Der Grafiktreiber hat sich geweigert, einen OpenGL-Kontext zu aktivieren.</translation>
    </message>
</context>
<context>
    <name>GraphWriter</name>
    <message>
        <source>The look has %1 nodes, and the limit is %2.</source>
        <translation>Der Look hat %1 Nodes, die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>“%1” cannot be a node&apos;s id. Use letters, digits and single underscores, as in noise1.</source>
        <translation>„%1“ taugt nicht als Node-ID. Nimm Buchstaben, Ziffern und einzelne Unterstriche, wie in noise1.</translation>
    </message>
    <message>
        <source>The node %1 is left out: there is no operator “%2”.</source>
        <translation>Der Node %1 entfällt: Es gibt keinen Operator „%2“.</translation>
    </message>
    <message>
        <source>The node %1 is left out: the name “%2” is taken.</source>
        <translation>Der Node %1 entfällt: Der Name „%2“ ist vergeben.</translation>
    </message>
    <message>
        <source>The wire from %1 to %2 is left out: there is no “%3”.</source>
        <translation>Die Verbindung von %1 zu %2 entfällt: „%3“ gibt es nicht.</translation>
    </message>
    <message>
        <source>The wire from %1 to %2 cannot work. %3</source>
        <translation>Die Verbindung von %1 zu %2 kann nicht funktionieren. %3</translation>
    </message>
</context>
<context>
    <name>GrowthCheck</name>
    <message>
        <source>The macros used here expand to more than %L1 tokens, or nest too deeply.</source>
        <translation>Die Makros hier ergeben mehr als %L1 Tokens oder sind zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>A statement here is longer than the limit of %L1 tokens.</source>
        <translation>Eine Anweisung hier überschreitet die Grenze von %L1 Token.</translation>
    </message>
    <message>
        <source>An array here is longer than the limit of %L1 elements.</source>
        <translation>Ein Array hier überschreitet die Grenze von %L1 Elementen.</translation>
    </message>
    <message>
        <source>The wire into %1 makes a shader too large to compile: %L2 tokens, where the limit is %L3. Give it fewer nodes.</source>
        <translation>Die Verbindung zu %1 macht einen Shader zu groß zum Kompilieren: %L2 Tokens bei einer Grenze von %L3. Gib ihr weniger Nodes.</translation>
    </message>
    <message>
        <source>“%1” makes a shader too large to compile: %L2 tokens, where the limit is %L3. Every call becomes a copy of the function called, so use a loop in place of repeated calls.</source>
        <translation>„%1“ macht einen Shader zu groß zum Kompilieren: %L2 Tokens bei einer Grenze von %L3. Jeder Aufruf wird zu einer Kopie der aufgerufenen Funktion; verwende daher eine Schleife statt wiederholter Aufrufe.</translation>
    </message>
    <message>
        <source>“%1” gives a shader %L2 loops in a row, counting each call, and software OpenGL can compile only %3. Make the repeated calls from one loop.</source>
        <translation>„%1“ gibt einem Shader %L2 Schleifen hintereinander, jeden Aufruf mitgezählt, und Software-OpenGL kann nur %3 kompilieren. Lege die wiederholten Aufrufe in eine Schleife.</translation>
    </message>
    <message>
        <source>“%1” calls itself here, and GLSL has no recursion. Use a loop.</source>
        <translation>„%1“ ruft sich hier selbst auf, und GLSL kennt keine Rekursion. Verwende eine Schleife.</translation>
    </message>
    <message>
        <source>This call to “%1” leads back to “%2”, and GLSL has no recursion. Use a loop.</source>
        <translation>Dieser Aufruf von „%1“ führt zurück zu „%2“, und GLSL kennt keine Rekursion. Verwende eine Schleife.</translation>
    </message>
</context>
<context>
    <name>HeadlessContext</name>
    <message>
        <source>Sward needs OpenGL 3.3 or newer through EGL to render with no display, and found no driver for it. On Debian, install libegl-mesa0 and libgl1-mesa-dri.</source>
        <translation>Zum Rendern ohne Bildschirm braucht Sward OpenGL 3.3 oder neuer über EGL und hat keinen Treiber dafür gefunden. Installiere unter Debian libegl-mesa0 und libgl1-mesa-dri.</translation>
    </message>
</context>
<context>
    <name>IdleSearch</name>
    <message>
        <source>Nothing reads %1, so its control has no effect.</source>
        <translation>Nichts liest %1, daher hat der Regler keine Wirkung.</translation>
    </message>
    <message>
        <source>A wire into %1 has no effect, unless the code reads it as %1_at(place).</source>
        <translation>Eine Verbindung zu %1 wirkt nur, wenn der Code %1_at(place) liest.</translation>
    </message>
</context>
<context>
    <name>Includer</name>
    <message>
        <source>Write an include as #include &quot;name.glsl&quot;.</source>
        <translation>Schreibe ein Include als #include &quot;name.glsl&quot;.</translation>
    </message>
    <message>
        <source>“%1” lies outside the shader&apos;s folder, which is as far as an include reaches.</source>
        <translation>„%1“ liegt außerhalb des Shader-Ordners, und weiter reicht ein Include nicht.</translation>
    </message>
    <message>
        <source>There is no file “%1” in the shader&apos;s folder.</source>
        <translation>Im Ordner des Shaders gibt es keine Datei „%1“.</translation>
    </message>
</context>
<context>
    <name>IsfReader</name>
    <message>
        <source>The ISF header is not valid JSON: %1.</source>
        <translation>Der ISF-Header ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>Sward draws only the last pass of an ISF shader, and its buffers stay empty.</source>
        <translation>Sward zeichnet nur den letzten Pass eines ISF-Shaders, und seine Puffer bleiben leer.</translation>
    </message>
    <message>
        <source>The ISF input “%1” gets no control: its name or its type is not one that Sward knows.</source>
        <translation>Der ISF-Eingang „%1“ bekommt keinen Regler: Sward kennt seinen Namen oder Typ nicht.</translation>
    </message>
</context>
<context>
    <name>KeyEditor</name>
    <message>
        <source>Add Camera Key</source>
        <translation>Kamera-Key hinzufügen</translation>
    </message>
    <message>
        <source>Delete Camera Key</source>
        <translation>Kamera-Key löschen</translation>
    </message>
    <message>
        <source>Move Camera Key</source>
        <translation>Kamera-Key verschieben</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>Sward will use this language from its next start.</source>
        <translation>Sward verwendet diese Sprache ab dem nächsten Start.</translation>
    </message>
</context>
<context>
    <name>Layer</name>
    <message>
        <source>Blades</source>
        <translation>Halme</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cards</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Blumen</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Looks</source>
        <translation>Looks</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Wolken</translation>
    </message>
    <message>
        <source>Sward stopped while it drew this look’s shaders, so it has no picture.</source>
        <translation>Sward wurde beim Zeichnen der Shader dieses Looks beendet, daher hat er kein Bild.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Meins</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
</context>
<context>
    <name>LoopCheck</name>
    <message>
        <source>This loop never ends, or takes too many turns to draw with. Check its condition and its step.</source>
        <translation>Diese Schleife endet nie oder braucht zum Zeichnen zu viele Durchläufe. Prüfe Bedingung und Schrittweite.</translation>
    </message>
</context>
<context>
    <name>LoopSeam</name>
    <message>
        <source>The camera will jump at the seam. For it to fly back, make the loop longer than its last key, at %L1&#xa0;s.</source>
        <translation>Die Kamera springt an der Naht. Damit sie zurückfliegt, muss die Schleife länger sein als ihr letzter Key bei %L1&#xa0;s.</translation>
    </message>
    <message>
        <source>The picture will jump at the seam, since your GLSL reads the time. Make it repeat after %L1&#xa0;s, or move it by a @phase uniform.</source>
        <translation>Das Bild springt an der Naht, weil dein GLSL die Zeit liest. Lass es sich nach %L1&#xa0;s wiederholen, oder bewege es mit einem @phase-Uniform.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Command-Line Options</source>
        <translation>Kommandozeilenoptionen</translation>
    </message>
    <message>
        <source>The last look could not be reopened. %1</source>
        <translation>Der letzte Look ließ sich nicht wieder öffnen. %1</translation>
    </message>
</context>
<context>
    <name>ModuleReader</name>
    <message>
        <source>This effect comes after its chain has run. Move it to a file of its own.</source>
        <translation>Dieser Effekt kommt erst, nachdem seine Kette gelaufen ist. Verschiebe ihn in eine eigene Datei.</translation>
    </message>
    <message>
        <source>There is no such chain. Write one of: %1.</source>
        <translation>Diese Kette gibt es nicht. Schreibe eines von: %1.</translation>
    </message>
    <message>
        <source>Write an include as #include &quot;name.glsl&quot;.</source>
        <translation>Schreibe ein Include als #include &quot;name.glsl&quot;.</translation>
    </message>
    <message>
        <source>There is no file “%1” among the look&apos;s shaders.</source>
        <translation>Unter den Shadern des Looks gibt es keine Datei „%1“.</translation>
    </message>
    <message>
        <source>The includes form a cycle: %1.</source>
        <translation>Die Includes bilden einen Zyklus: %1.</translation>
    </message>
    <message>
        <source>Includes are nested more than %1 deep.</source>
        <translation>Die Includes sind tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>This @%1 does nothing: it must stand right above a function, with no blank line between.</source>
        <translation>Dieses @%1 bewirkt nichts: Es muss direkt über einer Funktion stehen, ohne Leerzeile dazwischen.</translation>
    </message>
    <message>
        <source>“%1” is a global that can be written, which engines do not allow. Make it const or uniform.</source>
        <translation>„%1“ ist eine beschreibbare globale Variable, was Engines nicht erlauben. Mache sie const oder uniform.</translation>
    </message>
    <message>
        <source>A uniform takes its value from an annotation, as in: uniform float name; // @default(0.5)</source>
        <translation>Ein Uniform bekommt seinen Wert aus einer Annotation, etwa: uniform float name; // @default(0.5)</translation>
    </message>
    <message>
        <source>A module has no inputs or outputs of its own: hooks take arguments and return results.</source>
        <translation>Ein Modul hat keine eigenen Ein- oder Ausgänge: Hooks nehmen Argumente und liefern Ergebnisse.</translation>
    </message>
    <message>
        <source>A module has no main: Sward and each engine bring their own, and call its hooks.</source>
        <translation>Ein Modul hat kein main: Sward und jede Engine bringen ihr eigenes mit und rufen seine Hooks auf.</translation>
    </message>
    <message>
        <source>A module has no #version line: it is always GLSL ES 3.00.</source>
        <translation>Ein Modul hat keine #version-Zeile: Es ist immer GLSL ES 3.00.</translation>
    </message>
    <message>
        <source>A module cannot use %1: its hooks run in several stages and engines.</source>
        <translation>Ein Modul kann %1 nicht verwenden: Seine Hooks laufen in mehreren Stufen und Engines.</translation>
    </message>
    <message>
        <source>“%1” must have the signature %2.</source>
        <translation>„%1“ muss die Signatur %2 haben.</translation>
    </message>
    <message>
        <source>%1 must define the hook %2.</source>
        <translation>%1 muss den Hook %2 definieren.</translation>
    </message>
</context>
<context>
    <name>Modules</name>
    <message>
        <source>A single-file shader takes no other modules.</source>
        <translation>Ein Einzeldatei-Shader nimmt keine weiteren Module.</translation>
    </message>
    <message>
        <source>An effect needs a name, with none of these in it: @ \ , ( )</source>
        <translation>Ein Effekt braucht einen Namen ohne diese Zeichen: @ \ , ( )</translation>
    </message>
    <message>
        <source>There is a card named %1 already.</source>
        <translation>Es gibt schon eine Karte namens %1.</translation>
    </message>
    <message>
        <source>This look has its own %1 already.</source>
        <translation>Dieser Look hat schon ein eigenes %1.</translation>
    </message>
    <message>
        <source>The desktop has no program for %1. Open it yourself, and Sward follows each save.</source>
        <translation>Der Desktop kennt kein Programm für %1. Öffne die Datei selbst; Sward folgt jedem Speichern.</translation>
    </message>
    <message>
        <source>New Effect</source>
        <translation>Neuer Effekt</translation>
    </message>
    <message>
        <source>Add Module</source>
        <translation>Modul hinzufügen</translation>
    </message>
</context>
<context>
    <name>NameCheck</name>
    <message>
        <source>Sward&apos;s own shaders use the name “%1”. Choose another.</source>
        <translation>Swards eigene Shader verwenden den Namen „%1“. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>%1 must keep the annotation that generates “%2”, which %3 reads.</source>
        <translation>%1 muss die Annotation behalten, die „%2“ erzeugt, denn %3 liest es.</translation>
    </message>
    <message>
        <source>%1 must declare “%2”, which %3 reads.</source>
        <translation>%1 muss „%2“ deklarieren, denn %3 liest es.</translation>
    </message>
</context>
<context>
    <name>NodeEdits</name>
    <message>
        <source>A look holds at most %1 nodes.</source>
        <translation>Ein Look fasst höchstens %1 Nodes.</translation>
    </message>
    <message>
        <source>Some nodes were left out, since this look lacks their operators.</source>
        <translation>Einige Nodes entfallen, da diesem Look ihre Operatoren fehlen.</translation>
    </message>
    <message>
        <source>Add Node</source>
        <translation>Node hinzufügen</translation>
    </message>
    <message>
        <source>Connect Wire</source>
        <translation>Verbindung herstellen</translation>
    </message>
    <message>
        <source>Remove Wire</source>
        <translation>Verbindung entfernen</translation>
    </message>
    <message>
        <source>Select a node first.</source>
        <translation>Wähle zuerst einen Node aus.</translation>
    </message>
    <message>
        <source>This card belongs to a shader module. Only nodes that you added can be deleted, muted or copied.</source>
        <translation>Diese Karte gehört zu einem Shader-Modul. Nur selbst hinzugefügte Nodes lassen sich löschen, stummschalten oder kopieren.</translation>
    </message>
    <message>
        <source>Delete Nodes</source>
        <translation>Nodes löschen</translation>
    </message>
    <message>
        <source>Mute Nodes</source>
        <translation>Nodes stummschalten</translation>
    </message>
    <message>
        <source>Unmute Nodes</source>
        <translation>Nodes einschalten</translation>
    </message>
    <message>
        <source>Duplicate Nodes</source>
        <translation>Nodes duplizieren</translation>
    </message>
    <message>
        <source>No nodes have been copied.</source>
        <translation>Es wurden keine Nodes kopiert.</translation>
    </message>
    <message>
        <source>Paste Nodes</source>
        <translation>Nodes einfügen</translation>
    </message>
    <message>
        <source>&amp;Multiply with %1</source>
        <translation>Mit %1 &amp;multiplizieren</translation>
    </message>
    <message>
        <source>&amp;Add to %1</source>
        <translation>Zu %1 &amp;addieren</translation>
    </message>
    <message>
        <source>&amp;Replace %1</source>
        <translation>%1 &amp;ersetzen</translation>
    </message>
    <message>
        <source>This look’s own operators lack the one that joins two wires.</source>
        <translation>Den eigenen Operatoren dieses Looks fehlt der, der zwei Verbindungen vereint.</translation>
    </message>
    <message>
        <source>Node’s name</source>
        <translation>Name des Nodes</translation>
    </message>
    <message>
        <source>A node’s name becomes part of the code. Start it with a letter, and use only A to Z, digits and spaces.</source>
        <translation>Der Name eines Nodes wird Teil des Codes. Beginne mit einem Buchstaben und nutze nur A bis Z, Ziffern und Leerzeichen.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>Der Name „%1“ ist vergeben.</translation>
    </message>
    <message>
        <source>Rename Node</source>
        <translation>Node umbenennen</translation>
    </message>
</context>
<context>
    <name>NodeSearch</name>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>color</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>Node hinzufügen</translation>
    </message>
    <message>
        <source>on the canvas</source>
        <translation>auf der Fläche</translation>
    </message>
    <message>
        <source>Drive %1 with</source>
        <translation>%1 steuern mit</translation>
    </message>
    <message>
        <source>Wire %1 into</source>
        <translation>%1 verbinden mit</translation>
    </message>
</context>
<context>
    <name>OperatorReader</name>
    <message>
        <source>In a file of operators, this directive must be inside a function.</source>
        <translation>In einer Operatordatei muss diese Direktive in einer Funktion stehen.</translation>
    </message>
    <message>
        <source>In a file of operators, only an argument can be a @field.</source>
        <translation>In einer Operatordatei kann nur ein Argument ein @field sein.</translation>
    </message>
    <message>
        <source>An operator returns a float, or a color as a vec3.</source>
        <translation>Ein Operator liefert einen float oder eine Farbe als vec3.</translation>
    </message>
    <message>
        <source>An operator&apos;s name starts with a letter.</source>
        <translation>Der Name eines Operators beginnt mit einem Buchstaben.</translation>
    </message>
    <message>
        <source>There is already an operator named “%1”.</source>
        <translation>Es gibt schon einen Operator namens „%1“.</translation>
    </message>
    <message>
        <source>An operator&apos;s @needs must name one of its arguments, and its @phase a float that is no @field.</source>
        <translation>Das @needs eines Operators muss eines seiner Argumente nennen, sein @phase einen float, der kein @field ist.</translation>
    </message>
    <message>
        <source>An operator&apos;s arguments are plain, named inputs.</source>
        <translation>Die Argumente eines Operators sind einfache, benannte Eingänge.</translation>
    </message>
    <message>
        <source>An operator takes a @gradient or @curve as an int, to pass to sward_gradient or sward_curve. It cannot take a @palette.</source>
        <translation>Ein Operator nimmt @gradient oder @curve als int und reicht es an sward_gradient oder sward_curve weiter. Eine @palette kann er nicht nehmen.</translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>Land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Blades</source>
        <translation>Halme</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cards</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Blumen</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Wolken</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Dein Code</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodes</translation>
    </message>
</context>
<context>
    <name>Parser</name>
    <message>
        <source>An export cannot translate the code at &apos;%1&apos;.</source>
        <translation>Ein Export kann den Code bei &apos;%1&apos; nicht übersetzen.</translation>
    </message>
    <message>
        <source>This is nested too deeply to export. Split it into steps.</source>
        <translation>Das ist für einen Export zu tief verschachtelt. Teile es in Schritte auf.</translation>
    </message>
</context>
<context>
    <name>PlantPass</name>
    <message>
        <source>The graphics driver refused a compute shader: %1</source>
        <translation>Der Grafiktreiber hat einen Compute-Shader abgelehnt: %1</translation>
    </message>
    <message>
        <source>Sward draws the same picture with OpenGL 3.3, more slowly.</source>
        <translation>Sward zeichnet dasselbe Bild mit OpenGL 3.3, nur langsamer.</translation>
    </message>
</context>
<context>
    <name>Presenter</name>
    <message>
        <source>SWARD_PRESENTER is &quot;%1&quot;, but it must be raster or gl.</source>
        <translation>SWARD_PRESENTER ist „%1“, muss aber raster oder gl sein.</translation>
    </message>
</context>
<context>
    <name>PresetWords</name>
    <message>
        <source>Its code would break every look that it is applied to, so mend that first. %1</source>
        <translation>Sein Code würde jeden Look beschädigen, auf den es angewendet wird. Bitte zuerst korrigieren. %1</translation>
    </message>
    <message>
        <source>This look has its own %1, and the preset has another.</source>
        <translation>Dieser Look hat ein eigenes %1, und das Preset ein anderes.</translation>
    </message>
    <message>
        <source>Keep Mine applies the preset&apos;s values to your code. Replace can be undone.</source>
        <translation>„Meine behalten“ wendet die Werte des Presets auf deinen Code an. „Ersetzen“ lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save as Species</source>
        <translation>Als Art speichern</translation>
    </message>
    <message>
        <source>Save as Preset</source>
        <translation>Als Preset speichern</translation>
    </message>
    <message>
        <source>Name for the new species:</source>
        <translation>Name der neuen Art:</translation>
    </message>
    <message>
        <source>Name for the new preset:</source>
        <translation>Name des neuen Presets:</translation>
    </message>
    <message>
        <source>Replace your preset %1?</source>
        <translation>Dein Preset %1 ersetzen?</translation>
    </message>
    <message>
        <source>Rename Preset</source>
        <translation>Preset umbenennen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>Presets (*.sward)</source>
        <translation>Presets (*.sward)</translation>
    </message>
    <message>
        <source>Delete your preset %1?</source>
        <translation>Dein Preset %1 löschen?</translation>
    </message>
    <message>
        <source>Looks that it was applied to stay as they are.</source>
        <translation>Looks, auf die es angewendet wurde, bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>It will hold:</source>
        <translation>Es wird enthalten:</translation>
    </message>
    <message>
        <source>Your edits to %1 stay behind, since more than this preset uses them.</source>
        <translation>Deine Änderungen an %1 bleiben zurück, da nicht nur dieses Preset sie nutzt.</translation>
    </message>
    <message>
        <source>These cards stay with the look: %1.</source>
        <translation>Diese Karten bleiben beim Look: %1.</translation>
    </message>
    <message>
        <source>The preset has added %1 to this look.</source>
        <translation>Das Preset hat diesem Look %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>This look keeps its own %1.</source>
        <translation>Dieser Look behält sein eigenes %1.</translation>
    </message>
    <message>
        <source>The Color card’s Mode is Ground, and the Ground card stays with the look. So on another look, the grass takes that look’s ground color.</source>
        <translation>Der Modus der Karte „Farbe“ ist „Boden“, und die Karte „Boden“ bleibt beim Look. In einem anderen Look nimmt das Gras daher dessen Bodenfarbe an.</translation>
    </message>
    <message>
        <source>The grass now takes its color from this look’s Ground card.</source>
        <translation>Das Gras nimmt seine Farbe jetzt von der Karte „Boden“ dieses Looks.</translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>Only the field view can be transparent. The top-down view and a single-file shader paint everything at once.</source>
        <translation>Nur die Feldansicht kann transparent sein. Die Draufsicht und ein Einzeldatei-Shader malen alles auf einmal.</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>The value without its sign.</source>
        <translation>Der Wert ohne Vorzeichen.</translation>
    </message>
    <message>
        <source>The angle whose cosine is x, from 0 to pi.</source>
        <translation>Der Winkel mit dem Kosinus x, von 0 bis Pi.</translation>
    </message>
    <message>
        <source>The inverse of cosh.</source>
        <translation>Die Umkehrung von cosh.</translation>
    </message>
    <message>
        <source>Whether every component is true.</source>
        <translation>Ob jede Komponente wahr ist.</translation>
    </message>
    <message>
        <source>Whether any component is true.</source>
        <translation>Ob irgendeine Komponente wahr ist.</translation>
    </message>
    <message>
        <source>The angle whose sine is x, from -pi/2 to pi/2.</source>
        <translation>Der Winkel mit dem Sinus x, von -Pi/2 bis Pi/2.</translation>
    </message>
    <message>
        <source>The inverse of sinh.</source>
        <translation>Die Umkehrung von sinh.</translation>
    </message>
    <message>
        <source>The angle of the point (x, y), from -pi to pi. With one argument, the angle of that slope.</source>
        <translation>Der Winkel des Punkts (x, y), von -Pi bis Pi. Mit einem Argument der Winkel dieser Steigung.</translation>
    </message>
    <message>
        <source>The inverse of tanh.</source>
        <translation>Die Umkehrung von tanh.</translation>
    </message>
    <message>
        <source>The nearest whole number at or above x.</source>
        <translation>Die kleinste ganze Zahl, die nicht unter x liegt.</translation>
    </message>
    <message>
        <source>Keeps x between low and high.</source>
        <translation>Hält x zwischen low und high.</translation>
    </message>
    <message>
        <source>The cosine of an angle in radians.</source>
        <translation>Der Kosinus eines Winkels im Bogenmaß.</translation>
    </message>
    <message>
        <source>The hyperbolic cosine.</source>
        <translation>Der Kosinus hyperbolicus.</translation>
    </message>
    <message>
        <source>A vector at right angles to both.</source>
        <translation>Ein Vektor, der auf beiden senkrecht steht.</translation>
    </message>
    <message>
        <source>Converts radians to degrees.</source>
        <translation>Rechnet Bogenmaß in Grad um.</translation>
    </message>
    <message>
        <source>The determinant of a square matrix.</source>
        <translation>Die Determinante einer quadratischen Matrix.</translation>
    </message>
    <message>
        <source>How p changes to the next pixel across. Fragment stages only.</source>
        <translation>Wie sich p zum Pixel daneben ändert. Nur in Fragment-Stufen.</translation>
    </message>
    <message>
        <source>How p changes to the next pixel up. Fragment stages only.</source>
        <translation>Wie sich p zum Pixel darüber ändert. Nur in Fragment-Stufen.</translation>
    </message>
    <message>
        <source>How far apart two points are.</source>
        <translation>Der Abstand zweier Punkte.</translation>
    </message>
    <message>
        <source>The sum of the products of the components.</source>
        <translation>Die Summe der Produkte der Komponenten.</translation>
    </message>
    <message>
        <source>a == b, for each component.</source>
        <translation>a == b, je Komponente.</translation>
    </message>
    <message>
        <source>e to the power of x.</source>
        <translation>e hoch x.</translation>
    </message>
    <message>
        <source>2 to the power of x.</source>
        <translation>2 hoch x.</translation>
    </message>
    <message>
        <source>n, flipped if needed to face against the incident direction.</source>
        <translation>n, bei Bedarf gegen die Einfallsrichtung gewendet.</translation>
    </message>
    <message>
        <source>The bits of a float, as an int.</source>
        <translation>Die Bits eines float als int.</translation>
    </message>
    <message>
        <source>The bits of a float, as a uint.</source>
        <translation>Die Bits eines float als uint.</translation>
    </message>
    <message>
        <source>The nearest whole number at or below x.</source>
        <translation>Die größte ganze Zahl, die nicht über x liegt.</translation>
    </message>
    <message>
        <source>The part after the point: x - floor(x).</source>
        <translation>Der Teil nach dem Komma: x - floor(x).</translation>
    </message>
    <message>
        <source>How much p changes over one pixel. Fragment stages only.</source>
        <translation>Wie stark sich p über ein Pixel ändert. Nur in Fragment-Stufen.</translation>
    </message>
    <message>
        <source>a &gt; b, for each component.</source>
        <translation>a &gt; b, je Komponente.</translation>
    </message>
    <message>
        <source>a &gt;= b, for each component.</source>
        <translation>a &gt;= b, je Komponente.</translation>
    </message>
    <message>
        <source>The float that has these bits.</source>
        <translation>Der float mit diesen Bits.</translation>
    </message>
    <message>
        <source>The matrix that undoes m.</source>
        <translation>Die Matrix, die m umkehrt.</translation>
    </message>
    <message>
        <source>1 / sqrt(x).</source>
        <translation>1 / sqrt(x).</translation>
    </message>
    <message>
        <source>Whether x is infinite.</source>
        <translation>Ob x unendlich ist.</translation>
    </message>
    <message>
        <source>Whether x is not a number.</source>
        <translation>Ob x keine Zahl ist.</translation>
    </message>
    <message>
        <source>How long a vector is.</source>
        <translation>Die Länge eines Vektors.</translation>
    </message>
    <message>
        <source>a &lt; b, for each component.</source>
        <translation>a &lt; b, je Komponente.</translation>
    </message>
    <message>
        <source>a &lt;= b, for each component.</source>
        <translation>a &lt;= b, je Komponente.</translation>
    </message>
    <message>
        <source>The natural logarithm. Undefined unless x &gt; 0.</source>
        <translation>Der natürliche Logarithmus. Nur für x &gt; 0 definiert.</translation>
    </message>
    <message>
        <source>The base-2 logarithm. Undefined unless x &gt; 0.</source>
        <translation>Der Logarithmus zur Basis 2. Nur für x &gt; 0 definiert.</translation>
    </message>
    <message>
        <source>Multiplies two matrices entry by entry.</source>
        <translation>Multipliziert zwei Matrizen Eintrag für Eintrag.</translation>
    </message>
    <message>
        <source>The larger of the two.</source>
        <translation>Der größere der beiden Werte.</translation>
    </message>
    <message>
        <source>The smaller of the two.</source>
        <translation>Der kleinere der beiden Werte.</translation>
    </message>
    <message>
        <source>Blends from a at 0 to b at 1.</source>
        <translation>Blendet von a bei 0 zu b bei 1.</translation>
    </message>
    <message>
        <source>x wrapped into 0 to period.</source>
        <translation>x, umgebrochen in den Bereich von 0 bis period.</translation>
    </message>
    <message>
        <source>Splits x into its fraction and its whole part.</source>
        <translation>Zerlegt x in Bruchteil und ganzen Teil.</translation>
    </message>
    <message>
        <source>The same direction, 1 long. Undefined for a zero vector.</source>
        <translation>Dieselbe Richtung mit Länge 1. Für den Nullvektor nicht definiert.</translation>
    </message>
    <message>
        <source>Flips each component.</source>
        <translation>Kehrt jede Komponente um.</translation>
    </message>
    <message>
        <source>a != b, for each component.</source>
        <translation>a != b, je Komponente.</translation>
    </message>
    <message>
        <source>The matrix of the products of their components.</source>
        <translation>Die Matrix der Produkte ihrer Komponenten.</translation>
    </message>
    <message>
        <source>Packs two floats into 16 bits each.</source>
        <translation>Packt zwei floats in je 16 Bit.</translation>
    </message>
    <message>
        <source>Packs two numbers from -1 to 1 into 16 bits each.</source>
        <translation>Packt zwei Zahlen von -1 bis 1 in je 16 Bit.</translation>
    </message>
    <message>
        <source>Packs two numbers from 0 to 1 into 16 bits each.</source>
        <translation>Packt zwei Zahlen von 0 bis 1 in je 16 Bit.</translation>
    </message>
    <message>
        <source>x to a power. Undefined for negative x.</source>
        <translation>Eine Potenz von x. Für negative x nicht definiert.</translation>
    </message>
    <message>
        <source>Converts degrees to radians.</source>
        <translation>Rechnet Grad in Bogenmaß um.</translation>
    </message>
    <message>
        <source>The direction after a bounce. The normal must be 1 long.</source>
        <translation>Die Richtung nach dem Abprallen. Die Normale muss die Länge 1 haben.</translation>
    </message>
    <message>
        <source>The direction after crossing into another medium.</source>
        <translation>Die Richtung nach dem Übergang in ein anderes Medium.</translation>
    </message>
    <message>
        <source>The nearest whole number.</source>
        <translation>Die nächste ganze Zahl.</translation>
    </message>
    <message>
        <source>The nearest whole number; halves go to the even one.</source>
        <translation>Die nächste ganze Zahl; Halbe gehen zur geraden.</translation>
    </message>
    <message>
        <source>-1, 0 or 1.</source>
        <translation>-1, 0 oder 1.</translation>
    </message>
    <message>
        <source>The sine of an angle in radians.</source>
        <translation>Der Sinus eines Winkels im Bogenmaß.</translation>
    </message>
    <message>
        <source>The hyperbolic sine.</source>
        <translation>Der Sinus hyperbolicus.</translation>
    </message>
    <message>
        <source>Eases from 0 to 1 as x goes between the edges. Undefined unless from &lt; to.</source>
        <translation>Geht weich von 0 zu 1, während x zwischen den Kanten läuft. Nur für from &lt; to definiert.</translation>
    </message>
    <message>
        <source>The square root. Undefined for negative x.</source>
        <translation>Die Quadratwurzel. Für negative x nicht definiert.</translation>
    </message>
    <message>
        <source>0 below the edge, and 1 from it on.</source>
        <translation>0 unter der Kante, ab dort 1.</translation>
    </message>
    <message>
        <source>The tangent of an angle in radians.</source>
        <translation>Der Tangens eines Winkels im Bogenmaß.</translation>
    </message>
    <message>
        <source>The hyperbolic tangent: a soft clamp to -1 and 1.</source>
        <translation>Der Tangens hyperbolicus: eine weiche Begrenzung auf -1 und 1.</translation>
    </message>
    <message>
        <source>One texel, unfiltered.</source>
        <translation>Ein Texel, ungefiltert.</translation>
    </message>
    <message>
        <source>The filtered color at uv.</source>
        <translation>Die gefilterte Farbe bei uv.</translation>
    </message>
    <message>
        <source>The color at uv, filtered over the given footprint.</source>
        <translation>Die Farbe bei uv, über die angegebene Fläche gefiltert.</translation>
    </message>
    <message>
        <source>The color at uv in one mipmap level.</source>
        <translation>Die Farbe bei uv in einer Mipmap-Stufe.</translation>
    </message>
    <message>
        <source>The color a constant number of texels from uv.</source>
        <translation>Die Farbe eine feste Zahl von Texeln neben uv.</translation>
    </message>
    <message>
        <source>The color at uv / w.</source>
        <translation>Die Farbe bei uv / w.</translation>
    </message>
    <message>
        <source>The size of a mipmap level in texels.</source>
        <translation>Die Größe einer Mipmap-Stufe in Texeln.</translation>
    </message>
    <message>
        <source>Swaps rows and columns.</source>
        <translation>Vertauscht Zeilen und Spalten.</translation>
    </message>
    <message>
        <source>Drops the part after the point.</source>
        <translation>Lässt den Teil nach dem Komma weg.</translation>
    </message>
    <message>
        <source>Undoes packHalf2x16.</source>
        <translation>Kehrt packHalf2x16 um.</translation>
    </message>
    <message>
        <source>Undoes packSnorm2x16.</source>
        <translation>Kehrt packSnorm2x16 um.</translation>
    </message>
    <message>
        <source>Undoes packUnorm2x16.</source>
        <translation>Kehrt packUnorm2x16 um.</translation>
    </message>
    <message>
        <source>A compass heading in degrees.</source>
        <translation>Eine Kompassrichtung in Grad.</translation>
    </message>
    <message>
        <source>A menu. The int holds the index of the choice.</source>
        <translation>Ein Menü. Der int enthält den Index der Auswahl.</translation>
    </message>
    <message>
        <source>A color, picked in sRGB. The uniform is linear.</source>
        <translation>Eine Farbe, in sRGB gewählt. Das Uniform ist linear.</translation>
    </message>
    <message>
        <source>A curve, read with name_at(t).</source>
        <translation>Eine Kurve, gelesen mit name_at(t).</translation>
    </message>
    <message>
        <source>The value that the control starts at and resets to.</source>
        <translation>Der Wert, mit dem der Regler beginnt und auf den er zurückgesetzt wird.</translation>
    </message>
    <message>
        <source>Chains the function below onto the wind or the color.</source>
        <translation>Hängt die folgende Funktion an den Wind oder die Farbe an.</translation>
    </message>
    <message>
        <source>Draws lines to the cards that read this one&apos;s result.</source>
        <translation>Zieht Linien zu den Karten, die das Ergebnis dieser Karte lesen.</translation>
    </message>
    <message>
        <source>Takes a wire. Read it with name_at(place).</source>
        <translation>Nimmt eine Verbindung an. Gelesen mit name_at(place).</translation>
    </message>
    <message>
        <source>A gradient, read with name_at(t).</source>
        <translation>Ein Verlauf, gelesen mit name_at(t).</translation>
    </message>
    <message>
        <source>An image, read with name_at(uv). The use is color, data, height, card, paint, relief, path, mesh or plant.</source>
        <translation>Ein Bild, gelesen mit name_at(uv). Die Verwendung ist color, data, height, card, paint, relief, path, mesh oder plant.</translation>
    </message>
    <message>
        <source>In a module as it ships, leaves the function below out while those parameters are at their defaults.</source>
        <translation>Lässt in einem unveränderten Modul die Funktion darunter weg, solange diese Parameter ihre Standardwerte haben.</translation>
    </message>
    <message>
        <source>The control&apos;s caption.</source>
        <translation>Die Beschriftung des Reglers.</translation>
    </message>
    <message>
        <source>Grays the control out while that parameter is off, zero or empty.</source>
        <translation>Graut den Regler aus, solange jener Parameter aus, null oder leer ist.</translation>
    </message>
    <message>
        <source>Starts a card for the uniforms below.</source>
        <translation>Beginnt eine Karte für die folgenden Uniforms.</translation>
    </message>
    <message>
        <source>Makes the function below a node that can be wired.</source>
        <translation>Macht die folgende Funktion zu einem Node, der sich verbinden lässt.</translation>
    </message>
    <message>
        <source>A list of colors, read with name_color(i) or name_at(t).</source>
        <translation>Eine Liste von Farben, gelesen mit name_color(i) oder name_at(t).</translation>
    </message>
    <message>
        <source>The parameter that gives the size of a phase&apos;s noise cell.</source>
        <translation>Der Parameter, der die Größe der Rauschzelle einer Phase angibt.</translation>
    </message>
    <message>
        <source>Sward advances this uniform with time.</source>
        <translation>Sward lässt dieses Uniform mit der Zeit voranschreiten.</translation>
    </message>
    <message>
        <source>The ends of the slider.</source>
        <translation>Die Enden des Schiebereglers.</translation>
    </message>
    <message>
        <source>Multiplies a phase&apos;s speed.</source>
        <translation>Multipliziert das Tempo einer Phase.</translation>
    </message>
    <message>
        <source>Adds to a phase&apos;s direction.</source>
        <translation>Addiert sich zur Richtung einer Phase.</translation>
    </message>
    <message>
        <source>Shown after the value.</source>
        <translation>Steht hinter dem Wert.</translation>
    </message>
    <message>
        <source>Tells Sward which value this uniform holds, whatever it is called.</source>
        <translation>Sagt Sward, welchen Wert dieses Uniform enthält, wie immer es heißt.</translation>
    </message>
    <message>
        <source>A role for a uniform of the type %1.</source>
        <translation>Eine Rolle für ein Uniform vom Typ %1.</translation>
    </message>
    <message>
        <source>Makes a choice or toggle a constant, so that the code that it switches off costs nothing. Changing it compiles.</source>
        <translation>Macht eine Auswahl oder einen Schalter zur Konstante, sodass abgeschalteter Code nichts kostet. Eine Änderung kompiliert neu.</translation>
    </message>
</context>
<context>
    <name>RenderTask</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Splitter</name>
    <message>
        <source>The file is too long for a shader: the limit is %L1 characters.</source>
        <translation>Die Datei ist zu lang für einen Shader: Die Grenze liegt bei %L1 Zeichen.</translation>
    </message>
    <message>
        <source>This is a binary file, not GLSL text.</source>
        <translation>Das ist eine Binärdatei, kein GLSL-Text.</translation>
    </message>
    <message>
        <source>GLSL allows the character “%1” (U+%2) only in comments.</source>
        <translation>GLSL erlaubt das Zeichen „%1“ (U+%2) nur in Kommentaren.</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Dieser Kommentar wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This brace closes nothing.</source>
        <translation>Diese Klammer schließt nichts.</translation>
    </message>
    <message>
        <source>This brace is never closed.</source>
        <translation>Diese Klammer wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This declaration is unfinished: a semicolon may be missing.</source>
        <translation>Diese Deklaration ist unvollständig: Vielleicht fehlt ein Semikolon.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %L1 declarations.</source>
        <translation>Die Datei überschreitet die Grenze von %L1 Deklarationen.</translation>
    </message>
</context>
<context>
    <name>Target</name>
    <message>
        <source>The graphics driver cannot draw %1×%2 pixels.</source>
        <translation>Der Grafiktreiber kann keine %1×%2 Pixel zeichnen.</translation>
    </message>
</context>
<context>
    <name>TimeLeft</name>
    <message>
        <source>about %1 s left</source>
        <translation>noch etwa %1 s</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>noch etwa %1 min</translation>
    </message>
    <message>
        <source>about %1 h %2 min left</source>
        <translation>noch etwa %1 h %2 min</translation>
    </message>
</context>
<context>
    <name>Tones</name>
    <message>
        <source>There is no grass to match: mark some in the picture.</source>
        <translation>Es gibt kein Gras zum Angleichen: Markiere welches im Bild.</translation>
    </message>
</context>
<context>
    <name>Translator</name>
    <message>
        <source>A fragment shader needs a function named main or mainImage.</source>
        <translation>Ein Fragment-Shader braucht eine Funktion namens main oder mainImage.</translation>
    </message>
</context>
<context>
    <name>Validator</name>
    <message>
        <source>The %1 pass reads %2 images, and OpenGL promises only %3: %4.</source>
        <translation>Der Pass %1 liest %2 Bilder, OpenGL sichert aber nur %3 zu: %4.</translation>
    </message>
</context>
<context>
    <name>Wiring</name>
    <message>
        <source>There is no node “%1”.</source>
        <translation>Es gibt keinen Node „%1“.</translation>
    </message>
    <message>
        <source>There is no parameter “%1”.</source>
        <translation>Es gibt keinen Parameter „%1“.</translation>
    </message>
    <message>
        <source>%1 is the same all over the field, so it takes no wire.</source>
        <translation>%1 ist auf dem ganzen Feld gleich und nimmt daher keine Verbindung an.</translation>
    </message>
    <message>
        <source>%1 gives a color, and %2 takes a number.</source>
        <translation>%1 liefert eine Farbe, %2 erwartet aber eine Zahl.</translation>
    </message>
    <message>
        <source>That would make a cycle: %1 would depend on itself.</source>
        <translation>Das ergäbe einen Zyklus: %1 hinge von sich selbst ab.</translation>
    </message>
    <message>
        <source>%1 changes with time, and %2 shapes the ground, which stands still.</source>
        <translation>%1 ändert sich mit der Zeit, %2 formt aber den Boden, der stillsteht.</translation>
    </message>
    <message>
        <source>%1 cannot drive %2, which is worked out before it. The order is terrain, wind, clouds, then color and blades.</source>
        <translation>%1 kann %2 nicht steuern, da dies vorher berechnet wird. Die Reihenfolge ist Gelände, Wind, Wolken, dann Farbe und Halme.</translation>
    </message>
</context>
<context>
    <name>sward::AngleControl</name>
    <message>
        <source>Compass…</source>
        <translation>Kompass…</translation>
    </message>
</context>
<context>
    <name>sward::BlendBar</name>
    <message>
        <source>Blend</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>The preset to blend to</source>
        <translation>Das Preset, zu dem hin gemischt wird</translation>
    </message>
    <message>
        <source>Blend Presets</source>
        <translation>Presets mischen</translation>
    </message>
    <message>
        <source>From the present values at 0% to that preset at 100%.</source>
        <translation>Von den jetzigen Werten bei 0% zu diesem Preset bei 100%.</translation>
    </message>
    <message>
        <source>Toward</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>A blend keeps this look&apos;s own %1. Click the preset to take its code.</source>
        <translation>Beim Mischen behält der Look sein eigenes %1. Klicke auf das Preset, um dessen Code zu übernehmen.</translation>
    </message>
</context>
<context>
    <name>sward::BrushTool</name>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Sculpt</source>
        <translation>Modellieren</translation>
    </message>
</context>
<context>
    <name>sward::BudgetRow</name>
    <message>
        <source>Desktop</source>
        <translation>Desktop</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Web</translation>
    </message>
    <message>
        <source>Mobile</source>
        <translation>Mobil</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>The game thins the grass until plants and trees fit, from any camera.</source>
        <translation>Das Spiel dünnt das Gras aus, bis Pflanzen und Bäume aus jeder Kamera hineinpassen.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Keine Grenze</translation>
    </message>
    <message>
        <source>%1: %L2 triangles</source>
        <translation>%1: %L2 Dreiecke</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>Dreiecke</translation>
    </message>
</context>
<context>
    <name>sward::CameraGuides</name>
    <message>
        <source>&amp;Guides</source>
        <translation>&amp;Hilfslinien</translation>
    </message>
    <message>
        <source>No Frame</source>
        <translation>Kein Rahmen</translation>
    </message>
    <message>
        <source>Export’s Size</source>
        <translation>Exportgröße</translation>
    </message>
    <message>
        <source>Thirds</source>
        <translation>Drittel</translation>
    </message>
</context>
<context>
    <name>sward::CameraMenu</name>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Ground Level</source>
        <translation>Bodenhöhe</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>Nahaufnahme</translation>
    </message>
    <message>
        <source>From Above</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>&amp;Kamera</translation>
    </message>
    <message>
        <source>&amp;Reset View</source>
        <translation>Ansicht &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Save Camera…</source>
        <translation>Kamera &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Delete Camera</source>
        <translation>Kamera &amp;löschen</translation>
    </message>
    <message>
        <source>The look’s cameras</source>
        <translation>Die Kameras des Looks</translation>
    </message>
    <message>
        <source>Delete Camera</source>
        <translation>Kamera löschen</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Save Camera</source>
        <translation>Kamera speichern</translation>
    </message>
    <message>
        <source>Name the view, or pick a camera to replace:</source>
        <translation>Benenne die Ansicht oder wähle eine Kamera zum Ersetzen:</translation>
    </message>
    <message>
        <source>Fly-through</source>
        <translation>Kameraflug</translation>
    </message>
    <message>
        <source>&amp;Frame All</source>
        <translation>&amp;Alles zeigen</translation>
    </message>
    <message>
        <source>Field of &amp;View…</source>
        <translation>Sicht&amp;feld…</translation>
    </message>
    <message>
        <source>&amp;Orthographic</source>
        <translation>&amp;Orthografisch</translation>
    </message>
    <message>
        <source>Fade &amp;Near Blades</source>
        <translation>&amp;Nahe Halme ausblenden</translation>
    </message>
    <message>
        <source>Show the Field’s &amp;Edge</source>
        <translation>Feld&amp;rand zeigen</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Sichtfeld</translation>
    </message>
</context>
<context>
    <name>sward::CanvasCommands</name>
    <message>
        <source>Add Node…</source>
        <translation>Node hinzufügen…</translation>
    </message>
    <message>
        <source>Frame All</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Wire…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>Show in Code</source>
        <translation>Im Code zeigen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Collapse or Expand</source>
        <translation>Ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Frame Selected</source>
        <translation>Auswahl zeigen</translation>
    </message>
    <message>
        <source>Reset Values</source>
        <translation>Werte zurücksetzen</translation>
    </message>
    <message>
        <source>Mute or Unmute</source>
        <translation>Stumm- oder einschalten</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Only a node, or a control with a socket at its left, takes a wire.</source>
        <translation>Nur ein Node oder ein Regler mit einer Buchse links nimmt eine Verbindung an.</translation>
    </message>
    <message>
        <source>Remove Wire</source>
        <translation>Verbindung entfernen</translation>
    </message>
    <message>
        <source>Show on the Field</source>
        <translation>Auf dem Feld zeigen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>sward::CardIndex</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>sward::CardScene</name>
    <message>
        <source>No module defines this operator.</source>
        <translation>Kein Modul definiert diesen Operator.</translation>
    </message>
    <message>
        <source>Move Cards</source>
        <translation>Karten verschieben</translation>
    </message>
    <message>
        <source>Collapse Cards</source>
        <translation>Karten einklappen</translation>
    </message>
    <message>
        <source>Expand Cards</source>
        <translation>Karten ausklappen</translation>
    </message>
    <message>
        <source>Tidy Cards</source>
        <translation>Karten aufräumen</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>stumm</translation>
    </message>
</context>
<context>
    <name>sward::CodeAssistant</name>
    <message>
        <source>Now %1</source>
        <translation>Aktuell %1</translation>
    </message>
</context>
<context>
    <name>sward::CodeCommands</name>
    <message>
        <source>Put the cursor on a parameter to see its control.</source>
        <translation>Setze den Cursor auf einen Parameter, um seinen Regler zu sehen.</translation>
    </message>
    <message>
        <source>To promote, put the cursor on a number in a module&apos;s code, or on the vec3 of a color.</source>
        <translation>Setze den Cursor zum Umwandeln auf eine Zahl im Code eines Moduls oder auf den vec3 einer Farbe.</translation>
    </message>
    <message>
        <source>Promote to Parameter</source>
        <translation>In Parameter umwandeln</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>“%1” is no GLSL name. Use letters, digits and _, and start with a letter.</source>
        <translation>„%1“ ist kein GLSL-Name. Nimm Buchstaben, Ziffern und _, und beginne mit einem Buchstaben.</translation>
    </message>
    <message>
        <source>The name %1 is taken.</source>
        <translation>Der Name %1 ist vergeben.</translation>
    </message>
    <message>
        <source>%1 changed meanwhile, so nothing was promoted.</source>
        <translation>%1 hat sich inzwischen geändert, daher wurde nichts umgewandelt.</translation>
    </message>
    <message>
        <source>Nothing was promoted, since the code would not compile: %1</source>
        <translation>Nichts wurde umgewandelt, da der Code nicht kompilieren würde: %1</translation>
    </message>
    <message>
        <source>New Effect</source>
        <translation>Neuer Effekt</translation>
    </message>
    <message>
        <source>Add Module</source>
        <translation>Modul hinzufügen</translation>
    </message>
    <message>
        <source>GLSL modules (*.glsl)</source>
        <translation>GLSL-Module (*.glsl)</translation>
    </message>
    <message>
        <source>Remove %1 from this look?</source>
        <translation>%1 aus diesem Look entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 is part of Sward, and has no file of its own.</source>
        <translation>%1 ist Teil von Sward und hat keine eigene Datei.</translation>
    </message>
    <message>
        <source>Save the look now?</source>
        <translation>Den Look jetzt speichern?</translation>
    </message>
    <message>
        <source>Another editor needs %1 as a file beside the look.</source>
        <translation>Ein anderer Editor braucht %1 als Datei neben dem Look.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save Look</source>
        <translation>Look speichern</translation>
    </message>
    <message>
        <source>Looks (*.sward)</source>
        <translation>Looks (*.sward)</translation>
    </message>
    <message>
        <source>A saved file becomes a .bak file when you save the look.</source>
        <translation>Eine gespeicherte Datei wird beim Speichern des Looks zur .bak-Datei.</translation>
    </message>
    <message>
        <source>Remove Module</source>
        <translation>Modul entfernen</translation>
    </message>
</context>
<context>
    <name>sward::ColorPicker</name>
    <message>
        <source>Hex code</source>
        <translation>Hex-Code</translation>
    </message>
    <message>
        <source>Pick a color from the screen (E)</source>
        <translation>Farbe vom Bildschirm aufnehmen (E)</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Farbton</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>sward::CommandPalette</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Find a command, a control, a look or a preset</source>
        <translation>Befehl, Regler, Look oder Preset finden</translation>
    </message>
    <message>
        <source>Co&amp;mmand Palette…</source>
        <translation>&amp;Befehlspalette…</translation>
    </message>
</context>
<context>
    <name>sward::CompareStrip</name>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleich</translation>
    </message>
    <message>
        <source>Wipe between a snapshot and the look as it is now</source>
        <translation>Zwischen einem Schnappschuss und dem jetzigen Look wischen</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Make the look what this snapshot is. Undo brings the present one back.</source>
        <translation>Setzt den Look auf diesen Schnappschuss. Rückgängig holt den jetzigen zurück.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Forget this snapshot.</source>
        <translation>Verwirft diesen Schnappschuss.</translation>
    </message>
    <message>
        <source>Take Snapshot</source>
        <translation>Schnappschuss</translation>
    </message>
    <message>
        <source>Snapshot %1</source>
        <translation>Schnappschuss %1</translation>
    </message>
    <message>
        <source>Rename Snapshot</source>
        <translation>Schnappschuss umbenennen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Restore Snapshot</source>
        <translation>Schnappschuss wiederherstellen</translation>
    </message>
    <message>
        <source>Keep the look as it is now, until you delete the snapshot.</source>
        <translation>Hält den jetzigen Look fest, bis du den Schnappschuss löschst.</translation>
    </message>
    <message>
        <source>This snapshot will be gone when the window closes. %1</source>
        <translation>Dieser Schnappschuss geht beim Schließen des Fensters verloren. %1</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
</context>
<context>
    <name>sward::Compass</name>
    <message>
        <source>Seen from above</source>
        <translation>Von oben gesehen</translation>
    </message>
</context>
<context>
    <name>sward::ConflictBar</name>
    <message>
        <source>%1 changed on disk while it has unsaved edits. Your lines are shown in green, and the disk&apos;s in red. The side that you leave is kept as a backup.</source>
        <translation>%1 wurde auf dem Datenträger geändert und hat ungespeicherte Änderungen. Deine Zeilen sind grün, die vom Datenträger rot. Die verworfene Fassung bleibt als Sicherung erhalten.</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Take the Disk&apos;s</source>
        <translation>Vom Datenträger laden</translation>
    </message>
    <message>
        <source>When you save, the disk&apos;s version of %1 is kept beside it as a .bak file.</source>
        <translation>Beim Speichern bleibt die Fassung von %1 auf dem Datenträger als .bak-Datei daneben erhalten.</translation>
    </message>
    <message>
        <source>Your version is kept as %1, and Undo brings it back.</source>
        <translation>Deine Fassung bleibt als %1 erhalten, und Rückgängig holt sie zurück.</translation>
    </message>
</context>
<context>
    <name>sward::Control</name>
    <message>
        <source>Has no effect without %1.</source>
        <translation>Ohne %1 wirkungslos.</translation>
    </message>
    <message>
        <source>%1, default %2</source>
        <translation>%1, Standard %2</translation>
    </message>
    <message>
        <source>Reset to Default</source>
        <translation>Auf Standard zurücksetzen</translation>
    </message>
    <message>
        <source>Copy Value</source>
        <translation>Wert kopieren</translation>
    </message>
    <message>
        <source>Paste Value</source>
        <translation>Wert einfügen</translation>
    </message>
    <message>
        <source>Has no effect while %1 has a file.</source>
        <translation>Wirkt nicht, solange %1 eine Datei hat.</translation>
    </message>
</context>
<context>
    <name>sward::CostPanel</name>
    <message>
        <source>Blade budget</source>
        <translation>Halmbudget</translation>
    </message>
    <message>
        <source>thousand</source>
        <translation>Tausend</translation>
    </message>
    <message>
        <source>Thin to Budget</source>
        <translation>Auf Budget ausdünnen</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Field maps</source>
        <translation>Feld-Maps</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Säen</translation>
    </message>
    <message>
        <source>Trees and walkers</source>
        <translation>Bäume und Figuren</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Abschluss</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Passes are timed one by one, which slows the picture while this panel is open.</source>
        <translation>Die Durchgänge werden einzeln gemessen; das bremst das Bild, solange dieses Panel offen ist.</translation>
    </message>
    <message>
        <source>Lowers the look&apos;s detail, and then its density, until this view fits. Exports follow.</source>
        <translation>Senkt das Detail und dann die Dichte des Looks, bis diese Ansicht passt. Exporte folgen.</translation>
    </message>
    <message>
        <source>A frame: %1</source>
        <translation>Ein Frame: %1</translation>
    </message>
    <message>
        <source>%L1 blades, over budget</source>
        <translation>%L1 Halme, über dem Budget</translation>
    </message>
    <message>
        <source>%L1 blades</source>
        <translation>%L1 Halme</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
</context>
<context>
    <name>sward::CurveEditor</name>
    <message>
        <source>Click adds, Delete removes</source>
        <translation>Klick fügt hinzu, Entf entfernt</translation>
    </message>
    <message>
        <source>%L1 → %L2</source>
        <translation>%L1 → %L2</translation>
    </message>
</context>
<context>
    <name>sward::DebugLegend</name>
    <message>
        <source>Detail levels</source>
        <translation>Detailstufen</translation>
    </message>
    <message>
        <source>Overdraw: brighter pixels are drawn more often</source>
        <translation>Overdraw: Hellere Pixel werden öfter gezeichnet</translation>
    </message>
    <message>
        <source>Wind: hue is its direction, and brightness its strength</source>
        <translation>Wind: Der Farbton ist die Richtung, die Helligkeit die Stärke</translation>
    </message>
    <message>
        <source>Normals: X is red, Y green and Z blue</source>
        <translation>Normalen: X ist rot, Y grün und Z blau</translation>
    </message>
    <message>
        <source>Cloud shadows</source>
        <translation>Wolkenschatten</translation>
    </message>
    <message>
        <source>Trails: hue is the way that the grass is pressed</source>
        <translation>Spuren: Der Farbton zeigt, wohin das Gras gedrückt ist</translation>
    </message>
    <message>
        <source>The ground, without its grass</source>
        <translation>Der Boden ohne sein Gras</translation>
    </message>
    <message>
        <source>Probe: point at the ground to read its value</source>
        <translation>Messung: Zeige auf den Boden, um den Wert zu lesen</translation>
    </message>
    <message>
        <source>Growth of all layers: white is full density, and black is none</source>
        <translation>Wuchs aller Ebenen: Weiß ist volle Dichte, Schwarz keine</translation>
    </message>
    <message>
        <source>Growth of the grass: white is full density, and black is none</source>
        <translation>Wuchs des Grases: Weiß ist volle Dichte, Schwarz keine</translation>
    </message>
    <message>
        <source>Growth of %1: white is full density, and black is none</source>
        <translation>Wuchs von %1: Weiß ist volle Dichte, Schwarz keine</translation>
    </message>
    <message>
        <source>Back to the Picture</source>
        <translation>Zurück zum Bild</translation>
    </message>
    <message>
        <source>Output of %1</source>
        <translation>Ausgabe von %1</translation>
    </message>
    <message>
        <source>Output of %1: black is 0, and white is 1</source>
        <translation>Ausgabe von %1: Schwarz ist 0, Weiß 1</translation>
    </message>
</context>
<context>
    <name>sward::DebugMenu</name>
    <message>
        <source>Deb&amp;ug</source>
        <translation>Deb&amp;ug</translation>
    </message>
    <message>
        <source>&amp;Freeze Culling Camera</source>
        <translation>Culling-Kamera &amp;einfrieren</translation>
    </message>
    <message>
        <source>Finished &amp;Picture</source>
        <translation>&amp;Fertiges Bild</translation>
    </message>
    <message>
        <source>&amp;Detail Levels</source>
        <translation>&amp;Detailstufen</translation>
    </message>
    <message>
        <source>&amp;Overdraw</source>
        <translation>&amp;Overdraw</translation>
    </message>
    <message>
        <source>&amp;Wind</source>
        <translation>&amp;Wind</translation>
    </message>
    <message>
        <source>&amp;Normals</source>
        <translation>&amp;Normalen</translation>
    </message>
    <message>
        <source>&amp;Clouds</source>
        <translation>Wo&amp;lken</translation>
    </message>
    <message>
        <source>&amp;Trails</source>
        <translation>&amp;Spuren</translation>
    </message>
    <message>
        <source>&amp;Ground</source>
        <translation>&amp;Boden</translation>
    </message>
    <message>
        <source>Near Blades</source>
        <translation>Nahe Halme</translation>
    </message>
    <message>
        <source>Middle Blades</source>
        <translation>Mittlere Halme</translation>
    </message>
    <message>
        <source>Far Blades</source>
        <translation>Ferne Halme</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cards</translation>
    </message>
    <message>
        <source>Painted Ground</source>
        <translation>Gemalter Boden</translation>
    </message>
    <message>
        <source>&amp;Show Levels</source>
        <translation>Stufen &amp;zeigen</translation>
    </message>
    <message>
        <source>G&amp;rowth</source>
        <translation>W&amp;uchs</translation>
    </message>
</context>
<context>
    <name>sward::DockGrip</name>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
</context>
<context>
    <name>sward::Docks</name>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodes</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>&amp;Viewport Alone</source>
        <translation>&amp;Nur Viewport</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Layout zurücksetzen</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>&amp;Workspace</source>
        <translation>&amp;Arbeitsbereich</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Look</translation>
    </message>
    <message>
        <source>The library, the outline and the inspector</source>
        <translation>Bibliothek, Gliederung und Inspektor</translation>
    </message>
    <message>
        <source>Cards and wires</source>
        <translation>Karten und Verbindungen</translation>
    </message>
    <message>
        <source>The GLSL, beside its controls</source>
        <translation>Das GLSL neben seinen Reglern</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>The library, the cards and the code together</source>
        <translation>Bibliothek, Karten und Code zusammen</translation>
    </message>
</context>
<context>
    <name>sward::DoctorDialog</name>
    <message>
        <source>Check Graphics Driver</source>
        <translation>Grafiktreiber prüfen</translation>
    </message>
    <message>
        <source>Drawing each built-in look, to compare it with its known picture…</source>
        <translation>Jeder eingebaute Look wird gezeichnet und mit seinem bekannten Bild verglichen…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Done. Nothing has been sent anywhere.</source>
        <translation>Fertig. Es wurde nichts versendet.</translation>
    </message>
</context>
<context>
    <name>sward::Document</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Reload from Disk</source>
        <translation>Vom Datenträger neu laden</translation>
    </message>
</context>
<context>
    <name>sward::EditActions</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Undo Typing</source>
        <translation>&amp;Rückgängig: Eingabe</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig %1</translation>
    </message>
    <message>
        <source>&amp;Redo Typing</source>
        <translation>&amp;Wiederholen: Eingabe</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen %1</translation>
    </message>
</context>
<context>
    <name>sward::EditorPanel</name>
    <message>
        <source>Find…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Ersetzen…</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>Rückwärts suchen</translation>
    </message>
    <message>
        <source>Next Problem</source>
        <translation>Nächstes Problem</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Vervollständigen</translation>
    </message>
    <message>
        <source>Toggle Comment</source>
        <translation>Kommentar umschalten</translation>
    </message>
    <message>
        <source>Go to Definition</source>
        <translation>Zur Definition</translation>
    </message>
    <message>
        <source>Show Control</source>
        <translation>Regler zeigen</translation>
    </message>
    <message>
        <source>Probe Expression</source>
        <translation>Ausdruck messen</translation>
    </message>
    <message>
        <source>Promote to Parameter…</source>
        <translation>In Parameter umwandeln…</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Pause Live Compiling</source>
        <translation>Live-Kompilieren anhalten</translation>
    </message>
    <message>
        <source>Live compiling is paused.</source>
        <translation>Das Live-Kompilieren ist angehalten.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Compile Now</source>
        <translation>Jetzt kompilieren</translation>
    </message>
    <message>
        <source>Open Module…</source>
        <translation>Modul öffnen…</translation>
    </message>
    <message>
        <source>Add an effect</source>
        <translation>Effekt hinzufügen</translation>
    </message>
    <message>
        <source>New Wind Effect…</source>
        <translation>Neuer Windeffekt…</translation>
    </message>
    <message>
        <source>New Color Effect…</source>
        <translation>Neuer Farbeffekt…</translation>
    </message>
    <message>
        <source>Add Module from File…</source>
        <translation>Modul aus Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Show Differences from Built-in</source>
        <translation>Unterschiede zum Original zeigen</translation>
    </message>
    <message>
        <source>Open in External Editor</source>
        <translation>In externem Editor öffnen</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>Tab schließen</translation>
    </message>
    <message>
        <source>Fold or Unfold All</source>
        <translation>Alles ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Wrap Long Lines</source>
        <translation>Lange Zeilen umbrechen</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>Größere Schrift</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>Kleinere Schrift</translation>
    </message>
    <message>
        <source>Normal Text Size</source>
        <translation>Normale Schriftgröße</translation>
    </message>
    <message>
        <source>This file is part of Sward. Copy what you need into a module.</source>
        <translation>Diese Datei ist Teil von Sward. Kopiere, was du brauchst, in ein Modul.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Revert to Built-in</source>
        <translation>Auf Original zurücksetzen</translation>
    </message>
    <message>
        <source>Remove Module…</source>
        <translation>Modul entfernen…</translation>
    </message>
    <message>
        <source>Probing %1</source>
        <translation>Messung von %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Find in All Modules…</source>
        <translation>In allen Modulen suchen…</translation>
    </message>
    <message>
        <source>Dim Annotations</source>
        <translation>Annotationen abblenden</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Darstellung</translation>
    </message>
</context>
<context>
    <name>sward::EntryGrid</name>
    <message>
        <source>No picture</source>
        <translation>Kein Bild</translation>
    </message>
    <message>
        <source>Rendering…</source>
        <translation>Rendert…</translation>
    </message>
    <message>
        <source>Looks and presets</source>
        <translation>Looks und Presets</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nichts gefunden</translation>
    </message>
</context>
<context>
    <name>sward::ExportAction</name>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Export to an engine, or as a picture or a loop (Ctrl+E)</source>
        <translation>In eine Engine exportieren, oder als Bild oder Schleife (Strg+E)</translation>
    </message>
</context>
<context>
    <name>sward::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Was exportiert wird</translation>
    </message>
    <message>
        <source>For a game</source>
        <translation>Für ein Spiel</translation>
    </message>
    <message>
        <source>To show</source>
        <translation>Zum Zeigen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Canceled. No file was changed.</source>
        <translation>Abgebrochen. Keine Datei wurde geändert.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Exporting… %1</source>
        <translation>Wird exportiert… %1</translation>
    </message>
</context>
<context>
    <name>sward::FieldEdge</name>
    <message>
        <source>Edge of the %L1 m field</source>
        <translation>Rand des %L1-m-Felds</translation>
    </message>
</context>
<context>
    <name>sward::FileActions</name>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 neu geladen</translation>
    </message>
    <message>
        <source>%1 is gone</source>
        <translation>%1 ist verschwunden</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Collect Files</source>
        <translation>&amp;Dateien sammeln</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>They are lost if you don’t.</source>
        <translation>Sonst gehen sie verloren.</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Looks and shaders (*.sward *.%1);;All files (*)</source>
        <translation>Looks und Shader (*.sward *.%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Shaders (*.%1)</source>
        <translation>Shader (*.%1)</translation>
    </message>
    <message>
        <source>Looks (*.sward)</source>
        <translation>Looks (*.sward)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Every file that this look uses is already in its folder.</source>
        <translation>Jede Datei, die dieser Look nutzt, liegt schon in seinem Ordner.</translation>
    </message>
    <message>
        <source>Copy these files beside the look, and save it?</source>
        <translation>Diese Dateien neben den Look kopieren und ihn speichern?</translation>
    </message>
    <message>
        <source>&amp;Collect</source>
        <translation>&amp;Sammeln</translation>
    </message>
    <message>
        <source>Collect Files</source>
        <translation>Dateien sammeln</translation>
    </message>
    <message>
        <source>Another program changed “%1”, and you have unsaved changes.</source>
        <translation>Ein anderes Programm hat „%1“ geändert, und du hast ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>To keep both, save yours under another name.</source>
        <translation>Um beides zu behalten, speichere deine Fassung unter anderem Namen.</translation>
    </message>
    <message>
        <source>Save Mine &amp;As…</source>
        <translation>Meine speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Load Theirs</source>
        <translation>Andere &amp;laden</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>Meine &amp;behalten</translation>
    </message>
    <message>
        <source>%1-mine.%2</source>
        <translation>%1-meine.%2</translation>
    </message>
</context>
<context>
    <name>sward::FileControl</name>
    <message>
        <source>Load File…</source>
        <translation>Datei laden…</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>Neu verknüpfen…</translation>
    </message>
    <message>
        <source>Relink %1</source>
        <translation>%1 neu verknüpfen</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>%1 laden</translation>
    </message>
    <message>
        <source>Supported files (%1)</source>
        <translation>Unterstützte Dateien (%1)</translation>
    </message>
    <message>
        <source>How It Was Read…</source>
        <translation>Wie es gelesen wurde…</translation>
    </message>
</context>
<context>
    <name>sward::FileDrop</name>
    <message>
        <source>Apply %1</source>
        <translation>%1 anwenden</translation>
    </message>
    <message>
        <source>Applied %1</source>
        <translation>%1 angewendet</translation>
    </message>
    <message>
        <source>Parts of “%1” did not fit this look:

%2</source>
        <translation>Teile von „%1“ passten nicht zu diesem Look:

%2</translation>
    </message>
    <message>
        <source>Use %1 as</source>
        <translation>%1 verwenden als</translation>
    </message>
    <message>
        <source>Reference Picture</source>
        <translation>Referenzbild</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Painted Map</source>
        <translation>Gemalte Map</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Use File</source>
        <translation>Datei verwenden</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Nothing in this look can use %1. Sward takes looks, presets, shaders, pictures, heightmaps, palettes, gradients, lookup tables, and meshes in glTF, OBJ and FBX.</source>
        <translation>Nichts in diesem Look kann %1 verwenden. Sward nimmt Looks, Presets, Shader, Bilder, Heightmaps, Paletten, Verläufe, LUTs und Meshes in glTF, OBJ und FBX.</translation>
    </message>
</context>
<context>
    <name>sward::FilePreview</name>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>The chosen file</source>
        <translation>Die gewählte Datei</translation>
    </message>
    <message>
        <source>Making the files, without writing them…</source>
        <translation>Die Dateien werden erzeugt, aber nicht geschrieben…</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Dateien: %1</translation>
    </message>
    <message>
        <source>This file is neither text nor a picture.</source>
        <translation>Diese Datei ist weder Text noch Bild.</translation>
    </message>
</context>
<context>
    <name>sward::FileStrip</name>
    <message>
        <source>Keep Its Meters</source>
        <translation>Meter übernehmen</translation>
    </message>
    <message>
        <source>The look gives the land another height than the file does.</source>
        <translation>Der Look gibt dem Land eine andere Höhe als die Datei.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Another File…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>Supported files (%1)</source>
        <translation>Unterstützte Dateien (%1)</translation>
    </message>
</context>
<context>
    <name>sward::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Aa</source>
        <translation>Aa</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß- und Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Ganze Wörter</translation>
    </message>
    <message>
        <source>Regular expression; \1 in the replacement is a group</source>
        <translation>Regulärer Ausdruck; \1 in der Ersetzung ist eine Gruppe</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace this match (Enter)</source>
        <translation>Diesen Treffer ersetzen (Eingabe)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Replace every match</source>
        <translation>Jeden Treffer ersetzen</translation>
    </message>
    <message>
        <source>Bad pattern</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 Treffer</translation>
    </message>
    <message>
        <source>Find in all modules</source>
        <translation>In allen Modulen suchen</translation>
    </message>
</context>
<context>
    <name>sward::FlightHint</name>
    <message>
        <source>WASD: fly · Q, E: down, up
Shift: faster · Wheel: speed ×%L1</source>
        <translation>WASD: fliegen · Q, E: ab, auf
Umschalt: schneller · Mausrad: Tempo ×%L1</translation>
    </message>
</context>
<context>
    <name>sward::FocusStrip</name>
    <message>
        <source>Click to &amp;Focus</source>
        <translation>Per Klick f&amp;okussieren</translation>
    </message>
    <message>
        <source>Stop choosing. Escape does too.</source>
        <translation>Beendet die Auswahl. Esc tut das auch.</translation>
    </message>
    <message>
        <source>Click what should be sharp.</source>
        <translation>Klicke auf das, was scharf sein soll.</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>Focus: %L1 m</source>
        <translation>Fokus: %L1 m</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>sward::FolderExporter</name>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>%1 is outside the look’s folder. Use File &gt; Export to pack it.</source>
        <translation>%1 liegt außerhalb des Look-Ordners. Pack es mit Datei &gt; Exportieren ein.</translation>
    </message>
    <message>
        <source>Not exported: %1</source>
        <translation>Nicht exportiert: %1</translation>
    </message>
    <message>
        <source>%1 holds other work. Use File &gt; Export to replace it.</source>
        <translation>%1 enthält andere Arbeit. Ersetze es mit Datei &gt; Exportieren.</translation>
    </message>
    <message>
        <source>Finishing the export of your last save…</source>
        <translation>Der Export des letzten Speicherns wird abgeschlossen…</translation>
    </message>
</context>
<context>
    <name>sward::GradientEditor</name>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Add a stop (Insert), or click the bar</source>
        <translation>Farbstopp hinzufügen (Einfg), oder auf den Balken klicken</translation>
    </message>
    <message>
        <source>Remove the stop (Delete)</source>
        <translation>Farbstopp entfernen (Entf)</translation>
    </message>
    <message>
        <source>Reverse the gradient</source>
        <translation>Verlauf umkehren</translation>
    </message>
</context>
<context>
    <name>sward::GroundRows</name>
    <message>
        <source>From the &amp;View</source>
        <translation>Aus der &amp;Ansicht</translation>
    </message>
    <message>
        <source>Takes the place that the viewport&apos;s camera looks at.</source>
        <translation>Übernimmt den Ort, auf den die Kamera der Ansicht blickt.</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The side of the ground&apos;s tile.</source>
        <translation>Die Seite der Bodenkachel.</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>%1 × %1 pixels</source>
        <translation>%1 × %1 Pixel</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>Or&amp;t</translation>
    </message>
    <message>
        <source>Sp&amp;an</source>
        <translation>&amp;Größe</translation>
    </message>
</context>
<context>
    <name>sward::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Moving Around</source>
        <translation>&amp;Navigation</translation>
    </message>
    <message>
        <source>Drag in the picture to orbit, or to pan the top-down view.
Shift+drag, or drag with the right button, to pan.
Scroll, or Ctrl+drag, to zoom.
While you paint, hold Alt or use the middle button.

Home returns to the look’s camera, and Space plays and pauses.
Drag a walker to lead it through the grass.
Drop a look, preset, palette, heightmap or picture on the window.</source>
        <translation>Ziehe im Bild, um zu kreisen oder die Draufsicht zu verschieben.
Umschalt+Ziehen oder Ziehen mit der rechten Taste verschiebt.
Scrollen oder Strg+Ziehen zoomt.
Halte beim Malen Alt gedrückt oder nimm die mittlere Taste.

Pos1 kehrt zur Kamera des Looks zurück, die Leertaste startet und pausiert.
Ziehe eine Figur, um sie durchs Gras zu führen.
Lege einen Look, ein Preset, eine Palette, eine Heightmap oder ein Bild auf dem Fenster ab.</translation>
    </message>
    <message>
        <source>&amp;About Sward</source>
        <translation>Ü&amp;ber Sward</translation>
    </message>
    <message>
        <source>Sward %1

An editor for stylized grass, built with Qt %2 and QScintilla. It is free software under the GNU GPL, version 3, with no warranty.

Your looks and exports are your own, to use under any terms.</source>
        <translation>Sward %1

Ein Editor für stilisiertes Gras, gebaut mit Qt %2 und QScintilla. Er ist freie Software unter der GNU GPL, Version 3, ohne Gewährleistung.

Deine Looks und Exporte gehören dir, zur Nutzung unter beliebigen Bedingungen.</translation>
    </message>
    <message>
        <source>Check Graphics &amp;Driver…</source>
        <translation>&amp;Grafiktreiber prüfen…</translation>
    </message>
</context>
<context>
    <name>sward::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
</context>
<context>
    <name>sward::IdleNotice</name>
    <message>
        <source>No module declares %1, so its value has no effect.</source>
        <translation>Kein Modul deklariert %1, daher hat der Wert keine Wirkung.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Values like it: %1 more.</source>
        <translation>Weitere solche Werte: %1.</translation>
    </message>
    <message>
        <source>Drop All</source>
        <translation>Alle entfernen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Rename Value</source>
        <translation>Wert umbenennen</translation>
    </message>
    <message>
        <source>Give its value to</source>
        <translation>Wert übertragen auf</translation>
    </message>
    <message>
        <source>Drop Values</source>
        <translation>Werte entfernen</translation>
    </message>
    <message>
        <source>The water lies under all the ground here, whose lowest point is at %L1 m. Raise Water level to see it.</source>
        <translation>Das Wasser liegt hier überall unter dem Boden, dessen tiefster Punkt bei %L1 m liegt. Erhöhe den Wasserstand, um es zu sehen.</translation>
    </message>
    <message>
        <source>The land is new, but the water is still at %L1 m, and any river is dug down to it. Set Water level to suit.</source>
        <translation>Das Land ist neu, aber das Wasser steht noch bei %L1 m, und jeder Fluss wird bis dorthin gegraben. Passe den Wasserstand an.</translation>
    </message>
</context>
<context>
    <name>sward::ImageControl</name>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Gemalt</translation>
    </message>
</context>
<context>
    <name>sward::InspectorPanel</name>
    <message>
        <source>Select a card or a layer in the outline.</source>
        <translation>Wähle in der Gliederung eine Karte oder Ebene.</translation>
    </message>
    <message>
        <source>Vary this across the field with a node.</source>
        <translation>Variiere dies mit einem Node über das Feld.</translation>
    </message>
    <message>
        <source>Wired from %1, which is muted</source>
        <translation>Verbunden mit %1 (stumm)</translation>
    </message>
    <message>
        <source>Wired from %1</source>
        <translation>Verbunden mit %1</translation>
    </message>
    <message>
        <source>Add another node to the one that drives this.</source>
        <translation>Einen weiteren Node zu dem hinzufügen, der dies steuert.</translation>
    </message>
</context>
<context>
    <name>sward::InspectorRow</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Show in Nodes</source>
        <translation>In Nodes zeigen</translation>
    </message>
    <message>
        <source>Show in Code</source>
        <translation>Im Code zeigen</translation>
    </message>
</context>
<context>
    <name>sward::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>Wie das System</translation>
    </message>
</context>
<context>
    <name>sward::LayerList</name>
    <message>
        <source>Layer name</source>
        <translation>Name der Ebene</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Add reeds, clover, poppies or another species.</source>
        <translation>Schilf, Klee, Mohn oder eine andere Art hinzufügen.</translation>
    </message>
    <message>
        <source>Part of every look. Its cards say how much of it grows.</source>
        <translation>Gehört zu jedem Look. Die Karten bestimmen, wie viel davon wächst.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Solo: show this layer alone</source>
        <translation>Solo: nur diese Ebene zeigen</translation>
    </message>
    <message>
        <source>%1 (%2). It can crowd out the layers above it.</source>
        <translation>%1 (%2). Kann die Ebenen darüber verdrängen.</translation>
    </message>
</context>
<context>
    <name>sward::LayersPanel</name>
    <message>
        <source>&amp;Layers</source>
        <translation>&amp;Ebenen</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>Ebene umbenennen</translation>
    </message>
    <message>
        <source>&amp;Paint Where It Grows</source>
        <translation>Wuchs &amp;malen</translation>
    </message>
    <message>
        <source>Show &amp;Growth</source>
        <translation>&amp;Wuchs zeigen</translation>
    </message>
    <message>
        <source>Edit G&amp;LSL</source>
        <translation>&amp;GLSL bearbeiten</translation>
    </message>
    <message>
        <source>Save as Sp&amp;ecies…</source>
        <translation>Als Art s&amp;peichern…</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Ausblenden</translation>
    </message>
    <message>
        <source>&amp;Solo</source>
        <translation>&amp;Solo</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Um&amp;benennen</translation>
    </message>
    <message>
        <source>Dupli&amp;cate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add a layer of a species. A look holds up to %1.</source>
        <translation>Fügt eine Art als Ebene hinzu. Ein Look fasst bis zu %1.</translation>
    </message>
    <message>
        <source>Hide Layer</source>
        <translation>Ebene ausblenden</translation>
    </message>
    <message>
        <source>Show Layer</source>
        <translation>Ebene einblenden</translation>
    </message>
    <message>
        <source>Solo Layer</source>
        <translation>Ebene solo schalten</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>Ebene verschieben</translation>
    </message>
    <message>
        <source>Duplicate Layer</source>
        <translation>Ebene duplizieren</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>Ebene löschen</translation>
    </message>
</context>
<context>
    <name>sward::LevelStrip</name>
    <message>
        <source>Choose Surfaces</source>
        <translation>Flächen wählen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Stop choosing. Escape does too.</source>
        <translation>Beendet die Auswahl. Esc tut das auch.</translation>
    </message>
    <message>
        <source>Click a material, or with Shift one object.</source>
        <translation>Material anklicken, mit Umschalt ein Objekt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
</context>
<context>
    <name>sward::LibraryPanel</name>
    <message>
        <source>Save as Preset…</source>
        <translation>Als Preset speichern…</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>%1 anwenden</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>Bibliothek durchsuchen</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Kind of preset</source>
        <translation>Art des Presets</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Show My Presets&apos; Folder</source>
        <translation>Ordner meiner Presets zeigen</translation>
    </message>
    <message>
        <source>Add Team Folder…</source>
        <translation>Teamordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add Team Folder</source>
        <translation>Teamordner hinzufügen</translation>
    </message>
    <message>
        <source>Stop Watching %1</source>
        <translation>%1 nicht mehr beobachten</translation>
    </message>
    <message>
        <source>Left out of the library:</source>
        <translation>Nicht in die Bibliothek aufgenommen:</translation>
    </message>
    <message>
        <source>Applied, but for what did not fit this look:</source>
        <translation>Angewendet, bis auf das, was nicht zu diesem Look passte:</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Save Layer as Species…</source>
        <translation>Ebene als Art speichern…</translation>
    </message>
    <message>
        <source>Take Look off the List</source>
        <translation>Look aus der Liste nehmen</translation>
    </message>
    <message>
        <source>Preview of %1 · click to open it</source>
        <translation>Vorschau: %1 · Klick öffnet</translation>
    </message>
    <message>
        <source>Preview of %1 · click to add it</source>
        <translation>Vorschau: %1 · Klick fügt hinzu</translation>
    </message>
    <message>
        <source>Preview of %1 · click to apply it</source>
        <translation>Vorschau: %1 · Klick wendet an</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Copied to %1</source>
        <translation>Nach %1 kopiert</translation>
    </message>
    <message>
        <source>Looks and presets in %1 are now listed here, marked Team.</source>
        <translation>Looks und Presets aus %1 erscheinen jetzt hier, mit „Team“ markiert.</translation>
    </message>
    <message>
        <source>This look already has all that %1 holds.</source>
        <translation>Dieser Look hat schon alles, was %1 enthält.</translation>
    </message>
    <message>
        <source>The desktop has no file manager. Your presets are in %1.</source>
        <translation>Der Desktop hat keinen Dateimanager. Deine Presets liegen in %1.</translation>
    </message>
</context>
<context>
    <name>sward::MainWindow</name>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Code</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
</context>
<context>
    <name>sward::MatchList</name>
    <message>
        <source>Matches in all modules</source>
        <translation>Treffer in allen Modulen</translation>
    </message>
    <message>
        <source>%L1 more, which F3 goes on to</source>
        <translation>%L1 weitere, zu denen F3 führt</translation>
    </message>
</context>
<context>
    <name>sward::ModuleTabs</name>
    <message>
        <source>Open a module (Ctrl+P)</source>
        <translation>Modul öffnen (Strg+P)</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>Tab schließen</translation>
    </message>
    <message>
        <source>errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>own</source>
        <translation>eigenes</translation>
    </message>
    <message>
        <source>This look&apos;s own copy, with unsaved edits.</source>
        <translation>Die eigene Kopie dieses Looks, mit ungespeicherten Änderungen.</translation>
    </message>
    <message>
        <source>This look&apos;s own copy.</source>
        <translation>Die eigene Kopie dieses Looks.</translation>
    </message>
    <message>
        <source>Built in.</source>
        <translation>Mitgeliefert.</translation>
    </message>
    <message>
        <source>Open a module</source>
        <translation>Modul öffnen</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>optional feature</source>
        <translation>optionale Funktion</translation>
    </message>
</context>
<context>
    <name>sward::NodeCanvas</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Node canvas</source>
        <translation>Node-Fläche</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodes</translation>
    </message>
    <message>
        <source>Drag a wire here to vary this across the field, or click to choose a node.</source>
        <translation>Ziehe eine Verbindung hierher, um dies über das Feld zu variieren, oder klicke, um einen Node zu wählen.</translation>
    </message>
    <message>
        <source>Drag to a socket, or click to choose a parameter.</source>
        <translation>Ziehe zu einer Buchse, oder klicke, um einen Parameter zu wählen.</translation>
    </message>
    <message>
        <source>Shows this node’s output on the field (V).</source>
        <translation>Zeigt die Ausgabe dieses Nodes auf dem Feld (V).</translation>
    </message>
</context>
<context>
    <name>sward::NoteList</name>
    <message>
        <source>Before you export</source>
        <translation>Vor dem Export</translation>
    </message>
    <message>
        <source>Fix these first</source>
        <translation>Zuerst beheben</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Not carried</source>
        <translation>Nicht übernommen</translation>
    </message>
    <message>
        <source>Taken from outside the look’s folder</source>
        <translation>Von außerhalb des Look-Ordners übernommen</translation>
    </message>
</context>
<context>
    <name>sward::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>sward::NumberControl</name>
    <message>
        <source>%1 takes a number, not &quot;%2&quot;.</source>
        <translation>%1 erwartet eine Zahl, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 stops at %2.</source>
        <translation>%1 endet bei %2.</translation>
    </message>
</context>
<context>
    <name>sward::OutlinePanel</name>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
</context>
<context>
    <name>sward::PaintStrip</name>
    <message>
        <source>Color</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>&amp;Paint</source>
        <translation>&amp;Malen</translation>
    </message>
    <message>
        <source>Painted map</source>
        <translation>Gemalte Map</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>The brush’s width on the ground. [ and ] change it.</source>
        <translation>Die Breite des Pinsels auf dem Boden. [ und ] ändern sie.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>How much paint one stroke lays down.</source>
        <translation>Wie viel Farbe ein Strich aufträgt.</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Weichheit</translation>
    </message>
    <message>
        <source>How far its edge fades.</source>
        <translation>Wie weit der Rand ausläuft.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Take paint away. Holding Ctrl does too.</source>
        <translation>Nimmt Farbe weg. Das geht auch mit gedrückter Strg-Taste.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Take all paint off this map.</source>
        <translation>Nimmt alle Farbe von dieser Map.</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>Node %1</translation>
    </message>
    <message>
        <source>0 paints black, and 1 white. %1</source>
        <translation>0 malt Schwarz, 1 Weiß. %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Paint density, height, color and flowers, or sculpt the ground (Ctrl+B)</source>
        <translation>Dichte, Höhe, Farbe und Blumen malen oder den Boden modellieren (Strg+B)</translation>
    </message>
    <message>
        <source>%1: Raise</source>
        <translation>%1: Heben</translation>
    </message>
    <message>
        <source>%1: Lower</source>
        <translation>%1: Senken</translation>
    </message>
    <message>
        <source>%1: Smooth</source>
        <translation>%1: Glätten</translation>
    </message>
</context>
<context>
    <name>sward::PaletteControl</name>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
</context>
<context>
    <name>sward::PaletteEditor</name>
    <message>
        <source>Load File…</source>
        <translation>Datei laden…</translation>
    </message>
    <message>
        <source>Add a color (Insert)</source>
        <translation>Farbe hinzufügen (Einfg)</translation>
    </message>
    <message>
        <source>Remove the color (Delete)</source>
        <translation>Farbe entfernen (Entf)</translation>
    </message>
    <message>
        <source>No colors yet</source>
        <translation>Noch keine Farben</translation>
    </message>
</context>
<context>
    <name>sward::PathControl</name>
    <message>
        <source>Draw…</source>
        <translation>Zeichnen…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
</context>
<context>
    <name>sward::PathStrip</name>
    <message>
        <source>P&amp;aths</source>
        <translation>P&amp;fade</translation>
    </message>
    <message>
        <source>Draw paths and rivers on the ground</source>
        <translation>Pfade und Flüsse auf den Boden zeichnen</translation>
    </message>
    <message>
        <source>What to draw</source>
        <translation>Was gezeichnet wird</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Start another with the next click. Escape does too.</source>
        <translation>Mit dem nächsten Klick einen weiteren beginnen. Escape tut das auch.</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Turn it around, which swaps a river’s banks.</source>
        <translation>Die Richtung umkehren, was die Ufer eines Flusses vertauscht.</translation>
    </message>
    <message>
        <source>Remove Point</source>
        <translation>Punkt entfernen</translation>
    </message>
    <message>
        <source>Remove the chosen point. Delete does too, and so does Ctrl with a click.</source>
        <translation>Den gewählten Punkt entfernen. Entf tut das auch, ebenso Strg mit einem Klick.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Remove them all.</source>
        <translation>Alle entfernen.</translation>
    </message>
    <message>
        <source>Click to add a point.</source>
        <translation>Ein Klick setzt einen Punkt.</translation>
    </message>
</context>
<context>
    <name>sward::PathTool</name>
    <message>
        <source>Remove Point</source>
        <translation>Punkt entfernen</translation>
    </message>
    <message>
        <source>Reverse Path</source>
        <translation>Pfad umkehren</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>Punkt verschieben</translation>
    </message>
    <message>
        <source>There can be %1 points at most, within %2 m of the origin.</source>
        <translation>Möglich sind höchstens %1 Punkte, bis zu %2 m vom Ursprung.</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>A look has one level of water, so the river is dug %L1 m down here. Raise Water level for lower banks.</source>
        <translation>Ein Look hat nur einen Wasserstand, daher wird der Fluss hier %L1 m tief gegraben. Erhöhe den Wasserstand für niedrigere Ufer.</translation>
    </message>
    <message>
        <source>This point is outside the %L1 m field, so no plants grow here. F frames the field.</source>
        <translation>Dieser Punkt liegt außerhalb des %L1-m-Felds, daher wächst hier nichts. F zeigt das ganze Feld.</translation>
    </message>
    <message>
        <source>There is no ground under the pointer, so no point was added.</source>
        <translation>Unter dem Zeiger ist kein Boden, daher wurde kein Punkt hinzugefügt.</translation>
    </message>
</context>
<context>
    <name>sward::PicturePage</name>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Low quality</source>
        <translation>Niedrige Qualität</translation>
    </message>
    <message>
        <source>Medium quality</source>
        <translation>Mittlere Qualität</translation>
    </message>
    <message>
        <source>High quality</source>
        <translation>Hohe Qualität</translation>
    </message>
    <message>
        <source>Ca&amp;mera</source>
        <translation>Ka&amp;mera</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Hochformat</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>MP4 movie</source>
        <translation>MP4-Film</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>Animiertes GIF</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>Nummerierte PNG-Frames</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Frames pro Sekunde</translation>
    </message>
    <message>
        <source> fps</source>
        <translation> fps</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>A movie whose last frame runs on into its first, with no seam.</source>
        <translation>Ein Film, dessen letzter Frame nahtlos in den ersten übergeht.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>As in the viewport</source>
        <translation>Wie in der Ansicht</translation>
    </message>
    <message>
        <source>Rendering a preview…</source>
        <translation>Vorschau wird gerendert…</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>Replace “%1” and the frames after it?</source>
        <translation>„%1“ und die folgenden Frames ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>This moment of the look, as a PNG, JPEG, WebP or TIFF of up to 8K, or as an EXR of its light before the grade.</source>
        <translation>Dieser Moment des Looks als PNG, JPEG, WebP oder TIFF bis 8K, oder als EXR seines Lichts vor dem Grading.</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.webp *.tif *.tiff *.exr)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.webp *.tif *.tiff *.exr)</translation>
    </message>
    <message>
        <source>Refined</source>
        <translation>Verfeinert</translation>
    </message>
    <message>
        <source>Clean edges and soft shadows, as in the paused viewport. It takes many times as long.</source>
        <translation>Saubere Kanten und weiche Schatten, wie in der pausierten Ansicht. Das dauert ein Vielfaches.</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparent</translation>
    </message>
    <message>
        <source>Leaves out the sky, the ground and the lens, for compositing. It needs the field view, and PNG, WebP, TIFF or EXR.</source>
        <translation>Lässt Himmel, Boden und Objektiv fürs Compositing weg. Braucht die Feldansicht und PNG, WebP, TIFF oder EXR.</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>&amp;Länge</translation>
    </message>
    <message>
        <source>An MP4 has even sides, so it will be %1 × %2.</source>
        <translation>Ein MP4 hat gerade Seitenlängen und wird daher %1 × %2 groß.</translation>
    </message>
</context>
<context>
    <name>sward::PlayStrip</name>
    <message>
        <source>Pla&amp;y</source>
        <translation>Sp&amp;ielen</translation>
    </message>
    <message>
        <source>Walk, cut and blast, as a game would (F6)</source>
        <translation>Laufen, mähen und sprengen wie in einem Spiel (F6)</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Mähen</translation>
    </message>
    <message>
        <source>Drag to mow (1)</source>
        <translation>Ziehen zum Mähen (1)</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>Brennen</translation>
    </message>
    <message>
        <source>Drag to leave ash (2)</source>
        <translation>Ziehen hinterlässt Asche (2)</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Sprengen</translation>
    </message>
    <message>
        <source>Click for a ring that spreads (3)</source>
        <translation>Klicken für einen Ring, der sich ausbreitet (3)</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Hold for a helicopter’s wind (4)</source>
        <translation>Halten für den Wind eines Hubschraubers (4)</translation>
    </message>
    <message>
        <source>How long a new cut or burn stays before it starts to grow back.</source>
        <translation>Wie lange ein neuer Schnitt oder Brand bleibt, bevor das Gras nachwächst.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Let all the grass stand again.</source>
        <translation>Alles Gras wieder aufrichten.</translation>
    </message>
</context>
<context>
    <name>sward::PlayTool</name>
    <message>
        <source>WASD or arrows: walk · 1 to 4: choose what the left button does
Right button: blast · Alt+drag: orbit · Esc: leave</source>
        <translation>WASD oder Pfeile: laufen · 1 bis 4: Wirkung der linken Taste wählen
Rechte Taste: sprengen · Alt+Ziehen: umkreisen · Esc: beenden</translation>
    </message>
</context>
<context>
    <name>sward::PresetChecklist</name>
    <message>
        <source>Presets that ship</source>
        <translation>Mitgelieferte Presets</translation>
    </message>
    <message>
        <source>Wind: %1</source>
        <translation>Wind: %1</translation>
    </message>
    <message>
        <source>Color: %1</source>
        <translation>Farbe: %1</translation>
    </message>
    <message>
        <source>Clouds: %1</source>
        <translation>Wolken: %1</translation>
    </message>
    <message>
        <source>Built-in presets to ship</source>
        <translation>Eingebaute Presets mitliefern</translation>
    </message>
    <message>
        <source>Your presets to ship</source>
        <translation>Eigene Presets mitliefern</translation>
    </message>
    <message>
        <source>Team presets to ship</source>
        <translation>Team-Presets mitliefern</translation>
    </message>
    <message>
        <source>%1 (has wires)</source>
        <translation>%1 (hat Verbindungen)</translation>
    </message>
    <message>
        <source>A game cannot blend to a preset that has wires. Apply it to the look instead.</source>
        <translation>Ein Spiel kann nicht zu einem Preset mit Verbindungen überblenden. Wenden Sie es stattdessen auf den Look an.</translation>
    </message>
</context>
<context>
    <name>sward::PresetStore</name>
    <message>
        <source>&quot;%1&quot; is not one of your own presets.</source>
        <translation>„%1“ ist keines deiner eigenen Presets.</translation>
    </message>
    <message>
        <source>There is no wind, color or clouds preset &quot;%1&quot;. &quot;sward presets&quot; lists them.</source>
        <translation>Es gibt kein Wind-, Farb- oder Wolken-Preset „%1“. „sward presets“ listet sie auf.</translation>
    </message>
    <message>
        <source>Several presets are called &quot;%1&quot;. Write one of: %2.</source>
        <translation>Mehrere Presets heißen „%1“. Schreibe eines von: %2.</translation>
    </message>
    <message>
        <source>A preset needs a name.</source>
        <translation>Ein Preset braucht einen Namen.</translation>
    </message>
    <message>
        <source>You already have a preset called &quot;%1&quot;.</source>
        <translation>Du hast schon ein Preset namens „%1“.</translation>
    </message>
    <message>
        <source>The file cannot be deleted: %1.</source>
        <translation>Die Datei lässt sich nicht löschen: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a species. Add it to a look with --add.</source>
        <translation>&quot;%1&quot; ist eine Art. --add fügt sie einem Look hinzu.</translation>
    </message>
    <message>
        <source>There is no species &quot;%1&quot;. These are the species: %2.</source>
        <translation>Es gibt keine Art &quot;%1&quot;. Das sind die Arten: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a %2 preset, not a species. Use --apply.</source>
        <translation>&quot;%1&quot; ist ein Preset der Sorte %2, keine Art. Dafür gibt es --apply.</translation>
    </message>
</context>
<context>
    <name>sward::Probe</name>
    <message>
        <source>Only a look&apos;s modules can be probed, not a single-file shader.</source>
        <translation>Nur die Module eines Looks lassen sich messen, kein Einzeldatei-Shader.</translation>
    </message>
    <message>
        <source>To probe, select an expression inside one of a module&apos;s functions.</source>
        <translation>Wähle zum Messen einen Ausdruck in einer Funktion eines Moduls aus.</translation>
    </message>
    <message>
        <source>“%1” cannot be probed. Select a whole number, vector or condition, in code that compiles. (%2)</source>
        <translation>„%1“ lässt sich nicht messen. Wähle eine vollständige Zahl, einen Vektor oder eine Bedingung in Code, der kompiliert. (%2)</translation>
    </message>
</context>
<context>
    <name>sward::ProbeReadout</name>
    <message>
        <source>Height %L1 m · Slope %L2° · Grass %L3/m²</source>
        <translation>Höhe %L1 m · Gefälle %L2° · Gras %L3/m²</translation>
    </message>
</context>
<context>
    <name>sward::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
</context>
<context>
    <name>sward::Recovery</name>
    <message>
        <source>Sward stopped unexpectedly. Its copy is from %1.</source>
        <translation>Sward wurde unerwartet beendet. Die Kopie stammt von: %1.</translation>
    </message>
    <message>
        <source>%1 stays as it is until you save.</source>
        <translation>%1 bleibt unverändert, bis du speicherst.</translation>
    </message>
    <message>
        <source>That file is newer than the copy. After restoring, Undo goes back to it.</source>
        <translation>Diese Datei ist neuer als die Kopie. Nach dem Wiederherstellen führt Rückgängig zu ihr zurück.</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so save often. %1</source>
        <translation>Es kann keine Sicherungskopie angelegt werden, speichere also oft. %1</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>Ungespeichertes &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Es gibt keine ungespeicherte Arbeit zum Wiederherstellen.</translation>
    </message>
    <message>
        <source>This look’s shaders were running when Sward stopped, so they are paused. Check your last edit, then resume.</source>
        <translation>Die Shader dieses Looks liefen, als Sward beendet wurde, und sind daher angehalten. Prüfe deine letzte Änderung und setze dann fort.</translation>
    </message>
    <message>
        <source>The shaders are paused. Resume them under the code.</source>
        <translation>Die Shader sind angehalten. Setze sie unter dem Code fort.</translation>
    </message>
    <message>
        <source>The graphics driver was reset, and Sward has rebuilt the picture.</source>
        <translation>Der Grafiktreiber wurde zurückgesetzt, und Sward hat das Bild neu aufgebaut.</translation>
    </message>
    <message>
        <source>The graphics driver was reset twice, so the shaders are paused. They may ask too much of it.</source>
        <translation>Der Grafiktreiber wurde zweimal zurückgesetzt, daher sind die Shader angehalten. Vielleicht verlangen sie ihm zu viel ab.</translation>
    </message>
    <message>
        <source>A recovery copy cannot be read.</source>
        <translation>Eine Sicherungskopie ist nicht lesbar.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Restore the unsaved changes to “%1”?</source>
        <translation>Die ungespeicherten Änderungen an „%1“ wiederherstellen?</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
</context>
<context>
    <name>sward::ReferencePicture</name>
    <message>
        <source>Reference picture</source>
        <translation>Referenzbild</translation>
    </message>
    <message>
        <source>Drag a box around the grass to match.</source>
        <translation>Ziehe einen Rahmen um das Gras, an das angeglichen wird.</translation>
    </message>
    <message>
        <source>Drop a picture here,
or click to choose one</source>
        <translation>Lege hier ein Bild ab
oder klicke, um eines zu wählen</translation>
    </message>
    <message>
        <source>Drag a box around the grass</source>
        <translation>Ziehe einen Rahmen um das Gras</translation>
    </message>
</context>
<context>
    <name>sward::ReferenceStrip</name>
    <message>
        <source>&amp;Reference</source>
        <translation>&amp;Referenz</translation>
    </message>
    <message>
        <source>Pin a picture, and match its colors</source>
        <translation>Ein Bild anheften und seine Farben übernehmen</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Choose Picture…</source>
        <translation>Bild wählen…</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Überlagern</translation>
    </message>
    <message>
        <source>Lay the picture over the viewport, in place of beside it.</source>
        <translation>Legt das Bild über den Viewport statt daneben.</translation>
    </message>
    <message>
        <source>Match Colors</source>
        <translation>Farben angleichen</translation>
    </message>
    <message>
        <source>Adjust the gradients and patches until the grass has the colors in the box.</source>
        <translation>Passt Verläufe und Flecken an, bis das Gras die Farben im Rahmen hat.</translation>
    </message>
    <message>
        <source>Reference Picture</source>
        <translation>Referenzbild</translation>
    </message>
    <message>
        <source>Pictures (*.%1)</source>
        <translation>Bilder (*.%1)</translation>
    </message>
    <message>
        <source>Matching colors…</source>
        <translation>Farben werden angeglichen…</translation>
    </message>
    <message>
        <source>The grass now has the picture’s dark, middle and bright tones.</source>
        <translation>Das Gras hat jetzt die dunklen, mittleren und hellen Töne des Bildes.</translation>
    </message>
    <message>
        <source>This is as close as color comes. The light and the grade keep the grass from the picture’s tones.</source>
        <translation>Näher kommt die Farbe nicht. Licht und Grading halten das Gras von den Tönen des Bildes fern.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>The reference picture is no longer pinned. %1</source>
        <translation>Das Referenzbild ist nicht mehr angeheftet. %1</translation>
    </message>
</context>
<context>
    <name>sward::SearchList</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
</context>
<context>
    <name>sward::SheetDialog</name>
    <message>
        <source>Contact Sheet</source>
        <translation>Kontaktbogen</translation>
    </message>
    <message>
        <source>The snapshots, and the look as it is now</source>
        <translation>Die Schnappschüsse und der jetzige Look</translation>
    </message>
    <message>
        <source>Every wind preset</source>
        <translation>Jedes Wind-Preset</translation>
    </message>
    <message>
        <source>Every color preset</source>
        <translation>Jedes Farb-Preset</translation>
    </message>
    <message>
        <source>Every cloud preset</source>
        <translation>Jedes Wolken-Preset</translation>
    </message>
    <message>
        <source>One parameter, over its range</source>
        <translation>Ein Parameter über seinen Bereich</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Write…</source>
        <translation>Schreiben…</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Inhalt</translation>
    </message>
    <message>
        <source>&amp;Parameter</source>
        <translation>&amp;Parameter</translation>
    </message>
    <message>
        <source>S&amp;teps</source>
        <translation>&amp;Schritte</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Rendering the sheet…</source>
        <translation>Der Bogen wird gerendert…</translation>
    </message>
    <message>
        <source>This look has no parameter to sweep.</source>
        <translation>Dieser Look hat keinen Parameter zum Durchlaufen.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
</context>
<context>
    <name>sward::SpeciesMenu</name>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
</context>
<context>
    <name>sward::StatusBar</name>
    <message>
        <source>Live compiling is paused</source>
        <translation>Live-Kompilieren ist angehalten</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Wird kompiliert…</translation>
    </message>
    <message>
        <source>Compiled in %L1 ms</source>
        <translation>In %L1 ms kompiliert</translation>
    </message>
    <message>
        <source>The code has errors</source>
        <translation>Der Code hat Fehler</translation>
    </message>
    <message>
        <source>The code has errors, so this is the last picture that worked</source>
        <translation>Der Code hat Fehler, daher ist dies das letzte funktionierende Bild</translation>
    </message>
    <message>
        <source>Cannot read %1</source>
        <translation>%1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>%L1 of %L2 blades</source>
        <translation>%L1 von %L2 Halmen</translation>
    </message>
    <message>
        <source>%L1 triangles</source>
        <translation>%L1 Dreiecke</translation>
    </message>
    <message>
        <source>%L1 draw calls</source>
        <translation>%L1 Draw Calls</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Problems: %L1</source>
        <translation>Probleme: %L1</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
</context>
<context>
    <name>sward::SurfaceList</name>
    <message>
        <source>Surfaces</source>
        <translation>Flächen</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>Only as far as the vertices are</source>
        <translation>Nur nach Vertexfarbe</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Opaque</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Click Them in the Picture</source>
        <translation>Im Bild anklicken</translation>
    </message>
    <message>
        <source>With none ticked, all count.</source>
        <translation>Ohne Häkchen zählen alle.</translation>
    </message>
    <message>
        <source>Not in this level</source>
        <translation>Nicht in diesem Level</translation>
    </message>
</context>
<context>
    <name>sward::SurfacesControl</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Load a level first, on the Level card.</source>
        <translation>Lade zuerst ein Level auf der Karte „Level“.</translation>
    </message>
</context>
<context>
    <name>sward::TargetPage</name>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>Export again on every &amp;save</source>
        <translation>Bei jedem &amp;Speichern erneut exportieren</translation>
    </message>
    <message>
        <source>An engine that watches the folder then shows each change.</source>
        <translation>Eine Engine, die den Ordner beobachtet, zeigt dann jede Änderung.</translation>
    </message>
    <message>
        <source>The whole look</source>
        <translation>Der ganze Look</translation>
    </message>
    <message>
        <source>Only the wind, for a shader of your own</source>
        <translation>Nur der Wind, für einen eigenen Shader</translation>
    </message>
    <message>
        <source>Only the color, for a shader of your own</source>
        <translation>Nur die Farbe, für einen eigenen Shader</translation>
    </message>
    <message>
        <source>Only the clouds, for a shader of your own</source>
        <translation>Nur die Wolken, für einen eigenen Shader</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>Co&amp;ntents</source>
        <translation>I&amp;nhalt</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>Nothing is left out.</source>
        <translation>Nichts wird weggelassen.</translation>
    </message>
    <message>
        <source>Checking the look…</source>
        <translation>Look wird geprüft…</translation>
    </message>
    <message>
        <source>One function with its values. The top of its file says how to call it.</source>
        <translation>Eine Funktion mit ihren Werten. Am Anfang der Datei steht, wie man sie aufruft.</translation>
    </message>
    <message>
        <source>Exports always have the detail of Medium quality, whatever the viewport is set to.</source>
        <translation>Exporte haben immer die Details der Qualität Mittel, unabhängig von der Einstellung der Ansicht.</translation>
    </message>
    <message>
        <source>B&amp;udget</source>
        <translation>B&amp;udget</translation>
    </message>
    <message>
        <source>Notes or files</source>
        <translation>Hinweise oder Dateien</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Files It Will Write</source>
        <translation>Dateien des Exports</translation>
    </message>
</context>
<context>
    <name>sward::TargetPreview</name>
    <message>
        <source>The field that this export draws</source>
        <translation>Das Feld, das dieser Export zeichnet</translation>
    </message>
    <message>
        <source>The look that the function is taken from</source>
        <translation>Der Look, aus dem die Funktion stammt</translation>
    </message>
    <message>
        <source>Rendering a preview…</source>
        <translation>Vorschau wird gerendert…</translation>
    </message>
    <message>
        <source>There is no preview until the errors are fixed.</source>
        <translation>Eine Vorschau gibt es erst, wenn die Fehler behoben sind.</translation>
    </message>
    <message>
        <source>From above, as this export draws it</source>
        <translation>Von oben, wie dieser Export es zeichnet</translation>
    </message>
</context>
<context>
    <name>sward::TimeRuler</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Drag to scrub through time. The arrow keys step. Drag a camera key to move it, and right-click to add or delete one.</source>
        <translation>Ziehe, um durch die Zeit zu fahren. Die Pfeiltasten gehen schrittweise. Ziehe einen Kamera-Key, um ihn zu verschieben; ein Rechtsklick fügt einen hinzu oder löscht ihn.</translation>
    </message>
    <message>
        <source>&amp;Replace with This View</source>
        <translation>Durch diese Ansicht &amp;ersetzen</translation>
    </message>
    <message>
        <source>&amp;Delete Camera Key</source>
        <translation>Kamera-Key &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Add Camera Key Here</source>
        <translation>Kamera-Key hier &amp;hinzufügen</translation>
    </message>
</context>
<context>
    <name>sward::Timeline</name>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Re&amp;wind</source>
        <translation>Zum A&amp;nfang</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>All motion repeats seamlessly after this long. At 0 it never repeats.</source>
        <translation>Nach dieser Zeit wiederholt sich jede Bewegung nahtlos. Bei 0 wiederholt sie sich nie.</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Abs&amp;pielen</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pause (Leertaste)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Abspielen (Leertaste)</translation>
    </message>
    <message>
        <source>Add Camera &amp;Key</source>
        <translation>Kamera-Key &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Keeps this view as a camera key at this time. The camera flies from key to key.</source>
        <translation>Behält diese Ansicht als Kamera-Key zu dieser Zeit. Die Kamera fliegt von Key zu Key.</translation>
    </message>
</context>
<context>
    <name>sward::ToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
</context>
<context>
    <name>sward::ViewActions</name>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Qualität</translation>
    </message>
    <message>
        <source>&amp;Field</source>
        <translation>&amp;Feld</translation>
    </message>
    <message>
        <source>&amp;Top-down</source>
        <translation>&amp;Draufsicht</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>&amp;Geteilt</translation>
    </message>
    <message>
        <source>Quality of the picture. Lower is faster.</source>
        <translation>Qualität des Bildes. Niedriger ist schneller.</translation>
    </message>
    <message>
        <source>%1 quality</source>
        <translation>Qualität: %1</translation>
    </message>
    <message>
        <source>&amp;Low</source>
        <translation>&amp;Niedrig</translation>
    </message>
    <message>
        <source>&amp;Medium</source>
        <translation>&amp;Mittel</translation>
    </message>
    <message>
        <source>&amp;High</source>
        <translation>&amp;Hoch</translation>
    </message>
</context>
<context>
    <name>sward::ViewPane</name>
    <message>
        <source>Field view</source>
        <translation>Feldansicht</translation>
    </message>
    <message>
        <source>Top-down view</source>
        <translation>Draufsicht</translation>
    </message>
</context>
<context>
    <name>sward::Viewport</name>
    <message>
        <source>Growing the grass…</source>
        <translation>Das Gras wächst…</translation>
    </message>
    <message>
        <source>The picture appears once the errors in the code are fixed.</source>
        <translation>Das Bild erscheint, sobald die Fehler im Code behoben sind.</translation>
    </message>
    <message>
        <source>The graphics driver refused one of Sward’s own shaders, which is no fault of your look. Updating the driver may help.</source>
        <translation>Der Grafiktreiber hat einen von Swards eigenen Shadern abgelehnt; an deinem Look liegt es nicht. Ein neuerer Treiber kann helfen.</translation>
    </message>
    <message>
        <source>There is no picture, but you can still open, edit and save your work.
Help &gt; Check Graphics Driver writes what a bug report needs.</source>
        <translation>Es gibt kein Bild, aber du kannst deine Arbeit weiter öffnen, bearbeiten und speichern.
Hilfe &gt; Grafiktreiber prüfen schreibt auf, was ein Fehlerbericht braucht.</translation>
    </message>
</context>
<context>
    <name>sward::WelcomePanel</name>
    <message>
        <source>Point at a look in the library to try it on, or start here:</source>
        <translation>Zeige in der Bibliothek auf einen Look, um ihn auszuprobieren, oder beginne hier:</translation>
    </message>
    <message>
        <source>Drag Strength to raise the wind</source>
        <translation>Mit „Stärke“ den Wind auffrischen</translation>
    </message>
    <message>
        <source>See the same gusts from above</source>
        <translation>Dieselben Böen von oben sehen</translation>
    </message>
    <message>
        <source>Paint a path through the grass</source>
        <translation>Einen Pfad durchs Gras malen</translation>
    </message>
    <message>
        <source>Change a number in the wind’s code</source>
        <translation>Eine Zahl im Code des Windes ändern</translation>
    </message>
    <message>
        <source>Find any command or control</source>
        <translation>Jeden Befehl und Regler finden</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Welcome to Sward</source>
        <translation>Willkommen bei Sward</translation>
    </message>
    <message>
        <source>The looks that you save will be listed here.</source>
        <translation>Hier erscheinen die Looks, die du speicherst.</translation>
    </message>
</context>
<context>
    <name>sward::WipeTool</name>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
</context>
<context>
    <name>sward::Workspace</name>
    <message>
        <source>Take &amp;Snapshot</source>
        <translation>&amp;Schnappschuss machen</translation>
    </message>
    <message>
        <source>Contact S&amp;heet…</source>
        <translation>&amp;Kontaktbogen…</translation>
    </message>
</context>
</TS>
