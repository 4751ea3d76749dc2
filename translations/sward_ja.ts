<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en_US">
<context>
    <name>AnnotationReader</name>
    <message>
        <source>“%1” gets no control and stays zero: there is none for the type %2.</source>
        <translation>「%1」にはコントロールが付かず、値は 0 のままです。型 %2 用のコントロールはありません。</translation>
    </message>
    <message>
        <source>Only a float or a @color can be a @field.</source>
        <translation>@field にできるのは float と @color だけです。</translation>
    </message>
    <message>
        <source>Write @phase(speed) on a float, or @phase(speed, direction) on a vec4.</source>
        <translation>float には @phase(speed)、vec4 には @phase(speed, direction) と書いてください。</translation>
    </message>
    <message>
        <source>This @%1 cannot be read. Write it like %2.</source>
        <translation>この @%1 は読み取れません。%2 のように書いてください。</translation>
    </message>
    <message>
        <source>@%1 is not an annotation that goes here. These do: @%2.</source>
        <translation>@%1 はここでは使えません。使えるアノテーション: @%2。</translation>
    </message>
    <message>
        <source>@%1 lacks its closing parenthesis.</source>
        <translation>@%1 に閉じかっこがありません。</translation>
    </message>
    <message>
        <source>@%1 is given twice.</source>
        <translation>@%1 が 2 回指定されています。</translation>
    </message>
    <message>
        <source>@%1 goes with the type %2, not %3.</source>
        <translation>@%1 は %3 ではなく、型 %2 に使います。</translation>
    </message>
    <message>
        <source>@image takes one of: %1.</source>
        <translation>@image には次のいずれかを指定します: %1。</translation>
    </message>
    <message>
        <source>Only numbers have a @range.</source>
        <translation>@range を指定できるのは数値だけです。</translation>
    </message>
    <message>
        <source>The first end of a @range must be below the second.</source>
        <translation>@range の最初の値は、2 番目の値より小さくしてください。</translation>
    </message>
    <message>
        <source>An image has no @default: its file is chosen in the look.</source>
        <translation>画像に @default はありません。ファイルはルックで選びます。</translation>
    </message>
    <message>
        <source>The default lies outside the @range.</source>
        <translation>既定値が @range の範囲外です。</translation>
    </message>
    <message>
        <source>Only a uniform that is a @choice or a bool can be @compiled.</source>
        <translation>@compiled にできるのは、@choice または bool の uniform だけです。</translation>
    </message>
</context>
<context>
    <name>Budget</name>
    <message>
        <source>The trees alone have %L1 triangles, which leaves too few of %L2 for the grass. Use fewer trees, or a budget of %L3 or more.</source>
        <translation>木だけで %L1 個の三角形があり、%L2 のうち草に使える分が足りません。木を減らすか、予算を %L3 以上にしてください。</translation>
    </message>
    <message>
        <source>A budget is %L1 triangles or more, and not %L2.</source>
        <translation>予算は %L2 ではなく、%L1 三角形以上にしてください。</translation>
    </message>
</context>
<context>
    <name>BudgetPreview</name>
    <message>
        <source>As exported, with no budget</source>
        <translation>エクスポート時の表示（予算なし）</translation>
    </message>
    <message>
        <source>As exported: %L1 of %L2 triangles in plants and trees, some just out of view</source>
        <translation>エクスポート時: 植物と木の三角形 %L1 / %L2 (視界のすぐ外を含む)</translation>
    </message>
</context>
<context>
    <name>BuiltIn</name>
    <message>
        <source>Bypass</source>
        <translation>バイパス</translation>
    </message>
    <message>
        <source>Switches this effect off.</source>
        <translation>このエフェクトをオフにします。</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>突風</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>揺れ</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>雲</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>色むら</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>季節</translation>
    </message>
    <message>
        <source>Sheen</source>
        <translation>光沢</translation>
    </message>
    <message>
        <source>Blades</source>
        <translation>草</translation>
    </message>
    <message>
        <source>Clumps</source>
        <translation>株</translation>
    </message>
    <message>
        <source>Tall grass</source>
        <translation>背の高い草</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>詳細度</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>花</translation>
    </message>
    <message>
        <source>Seed heads</source>
        <translation>穂</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>ペイント</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>草カード</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>葉</translation>
    </message>
    <message>
        <source>Walkers</source>
        <translation>歩行者</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太陽</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Haze</source>
        <translation>霞</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>トップダウン</translation>
    </message>
    <message>
        <source>Low layer</source>
        <translation>下層</translation>
    </message>
    <message>
        <source>Middle layer</source>
        <translation>中層</translation>
    </message>
    <message>
        <source>High layer</source>
        <translation>上層</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>グレーディング</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <translation>ピクセルアート</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>The side of the square in which blades grow. Painted maps and the heightmap span it.</source>
        <translation>草が生える正方形の 1 辺。ペイントマップとハイトマップはこの範囲に広がります。</translation>
    </message>
    <message>
        <source>Loop length</source>
        <translation>ループの長さ</translation>
    </message>
    <message>
        <source>All motion repeats seamlessly after this long. 0 never repeats.</source>
        <translation>この長さで、すべての動きが継ぎ目なく繰り返されます。0 では繰り返しません。</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>起伏</translation>
    </message>
    <message>
        <source>From the hollows to the crests of the rolling ground.</source>
        <translation>起伏の谷から頂までの高さ。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>From one crest to the next.</source>
        <translation>頂から次の頂までの距離。</translation>
    </message>
    <message>
        <source>Far hills</source>
        <translation>遠くの丘</translation>
    </message>
    <message>
        <source>The height of the hills that ring the horizon.</source>
        <translation>地平線を囲む丘の高さ。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Picks another landscape.</source>
        <translation>別の地形にします。</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>ハイトマップ</translation>
    </message>
    <message>
        <source>Your own terrain, in place of the rolling ground.</source>
        <translation>起伏の代わりに使う、自作の地形。</translation>
    </message>
    <message>
        <source>Map height</source>
        <translation>マップの高さ</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>How hard it blows. 0 is still air.</source>
        <translation>風の強さ。0 は無風です。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>How fast gust fronts cross the field.</source>
        <translation>突風がフィールドを渡る速さ。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Where it blows to. 0 is to the right in the top-down view.</source>
        <translation>風が吹いていく向き。0 はトップダウンビューの右です。</translation>
    </message>
    <message>
        <source>The size of a gust.</source>
        <translation>突風 1 つの大きさ。</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>傾き</translation>
    </message>
    <message>
        <source>How far the grass leans between gusts.</source>
        <translation>突風の合間に草が傾く量。</translation>
    </message>
    <message>
        <source>Gust force</source>
        <translation>突風の力</translation>
    </message>
    <message>
        <source>How far a gust bends the grass.</source>
        <translation>突風が草を曲げる量。</translation>
    </message>
    <message>
        <source>Gust cover</source>
        <translation>突風の割合</translation>
    </message>
    <message>
        <source>How much of the field is inside a gust.</source>
        <translation>フィールドのうち突風に入る割合。</translation>
    </message>
    <message>
        <source>Gust edge</source>
        <translation>突風の輪郭</translation>
    </message>
    <message>
        <source>How distinct a gust&apos;s edge is.</source>
        <translation>突風の縁の鮮明さ。</translation>
    </message>
    <message>
        <source>Cross gust</source>
        <translation>横風</translation>
    </message>
    <message>
        <source>A weaker gust that crosses the main one at an angle.</source>
        <translation>主な突風を斜めに横切る、弱めの突風。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Where gusts come from. A strength map gives them in red; a flow map gives X in red and Z in green.</source>
        <translation>突風の元。強さマップは赤で、フローマップは X を赤、Z を緑で表します。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>フロー</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>A tiling picture that scrolls with the wind.</source>
        <translation>風とともに流れる、タイル可能な画像。</translation>
    </message>
    <message>
        <source>Small eddies that rock the blades both ways.</source>
        <translation>草を左右に揺らす小さな渦。</translation>
    </message>
    <message>
        <source>Sway size</source>
        <translation>揺れのサイズ</translation>
    </message>
    <message>
        <source>The size of an eddy.</source>
        <translation>渦 1 つの大きさ。</translation>
    </message>
    <message>
        <source>Flutter</source>
        <translation>震え</translation>
    </message>
    <message>
        <source>Each blade&apos;s own quiver.</source>
        <translation>草 1 本ごとの細かな震え。</translation>
    </message>
    <message>
        <source>Flutter speed</source>
        <translation>震えの速さ</translation>
    </message>
    <message>
        <source>How fast blades quiver.</source>
        <translation>草が震える速さ。</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>覆う割合</translation>
    </message>
    <message>
        <source>How much of the sky is cloud. 0 is clear.</source>
        <translation>空を覆う雲の割合。0 は快晴です。</translation>
    </message>
    <message>
        <source>The size of one cloud&apos;s shadow.</source>
        <translation>雲の影 1 つの大きさ。</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>やわらかさ</translation>
    </message>
    <message>
        <source>How blurred the edges are.</source>
        <translation>縁のぼけ具合。</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>暗さ</translation>
    </message>
    <message>
        <source>How much light a cloud takes away.</source>
        <translation>雲がさえぎる光の量。</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>色合い</translation>
    </message>
    <message>
        <source>The color of the light in the darkest shadow.</source>
        <translation>最も暗い影の中の光の色。</translation>
    </message>
    <message>
        <source>How fast the shadows drift.</source>
        <translation>影が流れる速さ。</translation>
    </message>
    <message>
        <source>Where they drift to.</source>
        <translation>影が流れていく向き。</translation>
    </message>
    <message>
        <source>Picks other clouds.</source>
        <translation>別の雲にします。</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>色</translation>
    </message>
    <message>
        <source>The colors that the ground wanders between.</source>
        <translation>地面が移り変わる色。</translation>
    </message>
    <message>
        <source>The size of its blotches, or of one tile of the texture.</source>
        <translation>まだら模様、またはテクスチャ 1 タイルの大きさ。</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Fine grit.</source>
        <translation>細かな砂粒。</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>A tiling picture, in place of the colors.</source>
        <translation>色の代わりに使う、タイル可能な画像。</translation>
    </message>
    <message>
        <source>Blade</source>
        <translation>草</translation>
    </message>
    <message>
        <source>A blade, from root to tip.</source>
        <translation>草の根元から先端までの色。</translation>
    </message>
    <message>
        <source>Tall</source>
        <translation>高い草</translation>
    </message>
    <message>
        <source>A blade of tall grass, from root to tip.</source>
        <translation>背の高い草の根元から先端までの色。</translation>
    </message>
    <message>
        <source>Multiplies all the grass. Wire it to vary across the field.</source>
        <translation>草全体に乗算します。ワイヤーをつなぐと場所ごとに変えられます。</translation>
    </message>
    <message>
        <source>Ground blend</source>
        <translation>地面となじませる</translation>
    </message>
    <message>
        <source>How much of the ground&apos;s color climbs each blade.</source>
        <translation>地面の色が草を染め上がる量。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>With &quot;ground&quot;, each blade starts in the ground&apos;s color and darkens toward its tip.</source>
        <translation>「地面」では、草が地面の色で始まり、先端ほど暗くなります。</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>グラデーション</translation>
    </message>
    <message>
        <source>Tip shade</source>
        <translation>先端の明るさ</translation>
    </message>
    <message>
        <source>What is left of the ground&apos;s brightness at the tip.</source>
        <translation>先端に残る地面の明るさ。</translation>
    </message>
    <message>
        <source>Tints</source>
        <translation>色合い</translation>
    </message>
    <message>
        <source>Tints that drift across the field. White changes nothing.</source>
        <translation>フィールド上で移り変わる色合い。白は変化なしです。</translation>
    </message>
    <message>
        <source>The size of a patch.</source>
        <translation>色むら 1 つの大きさ。</translation>
    </message>
    <message>
        <source>Mottle</source>
        <translation>まだら</translation>
    </message>
    <message>
        <source>Light and dark mottling inside each patch.</source>
        <translation>色むらの中の明暗のまだら。</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>Each blade is tinted by one of these. White changes nothing.</source>
        <translation>草は 1 本ごとに、いずれかの色で色付けされます。白は変化なしです。</translation>
    </message>
    <message>
        <source>Palette amount</source>
        <translation>パレットの量</translation>
    </message>
    <message>
        <source>How strongly the palette tints.</source>
        <translation>パレットで色付けする強さ。</translation>
    </message>
    <message>
        <source>A picture stretched over the whole field that multiplies the grass.</source>
        <translation>フィールド全体に広げて、草に乗算する画像。</translation>
    </message>
    <message>
        <source>0 is summer, 1 autumn gold and 2 winter straw.</source>
        <translation>0 は夏、1 は秋の黄金色、2 は冬の枯れ草色です。</translation>
    </message>
    <message>
        <source>Autumn</source>
        <translation>秋</translation>
    </message>
    <message>
        <source>The grass in autumn. Each patch takes its own color from this.</source>
        <translation>秋の草。色むらごとに、ここから色を取ります。</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>冬</translation>
    </message>
    <message>
        <source>The grass in winter.</source>
        <translation>冬の草。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>広がり</translation>
    </message>
    <message>
        <source>How much sooner some patches turn than others.</source>
        <translation>場所による色づきの早さの差。</translation>
    </message>
    <message>
        <source>The color that grass turns where the wind bends it.</source>
        <translation>風で曲がった草が帯びる色。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>量</translation>
    </message>
    <message>
        <source>How far it turns that color.</source>
        <translation>その色を帯びる度合い。</translation>
    </message>
    <message>
        <source>Full at</source>
        <translation>最大になる曲がり</translation>
    </message>
    <message>
        <source>The bend at which the sheen is full.</source>
        <translation>光沢が最大になる曲がり具合。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Blades per square meter, near the camera.</source>
        <translation>カメラ付近の、1 平方メートルあたりの本数。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>The length of a typical blade.</source>
        <translation>標準的な草の長さ。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>At its widest.</source>
        <translation>最も広い部分の幅。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>How far blades arch at rest.</source>
        <translation>無風時の草の反り。</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>ばらつき</translation>
    </message>
    <message>
        <source>How much blades differ in height and width.</source>
        <translation>草の高さと幅のばらつき。</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>硬さ</translation>
    </message>
    <message>
        <source>Resistance to the wind. It varies from blade to blade around this.</source>
        <translation>風への抵抗。この値を中心に、草ごとにばらつきます。</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>先細り</translation>
    </message>
    <message>
        <source>0 is a full leaf and 1 a plain spike.</source>
        <translation>0 はふっくらした葉、1 は単純なとげ形です。</translation>
    </message>
    <message>
        <source>Thicken</source>
        <translation>厚み補正</translation>
    </message>
    <message>
        <source>Widens blades that are seen from the side, so that they do not vanish.</source>
        <translation>真横から見た草が消えないよう、幅を広げます。</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>From one clump to the next.</source>
        <translation>株から次の株までの距離。</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>寄せ</translation>
    </message>
    <message>
        <source>Gathers the roots toward the middle.</source>
        <translation>根元を中心に寄せます。</translation>
    </message>
    <message>
        <source>Splay</source>
        <translation>開き</translation>
    </message>
    <message>
        <source>Splays the blades outward.</source>
        <translation>草を外側へ開きます。</translation>
    </message>
    <message>
        <source>How much clumps differ in height.</source>
        <translation>株ごとの高さのばらつき。</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>明暗</translation>
    </message>
    <message>
        <source>How much clumps differ in brightness.</source>
        <translation>株ごとの明るさのばらつき。</translation>
    </message>
    <message>
        <source>How much of the field is tall.</source>
        <translation>フィールドのうち背の高い草の割合。</translation>
    </message>
    <message>
        <source>How many times taller it is.</source>
        <translation>普通の草の何倍の高さか。</translation>
    </message>
    <message>
        <source>The size of a tall patch.</source>
        <translation>背の高い草の茂み 1 つの大きさ。</translation>
    </message>
    <message>
        <source>How gradually short grass turns tall.</source>
        <translation>低い草から高い草への移り変わりのなだらかさ。</translation>
    </message>
    <message>
        <source>Full density to</source>
        <translation>最大密度の範囲</translation>
    </message>
    <message>
        <source>Beyond this, blades thin out and widen to match.</source>
        <translation>これより遠くでは草を間引き、そのぶん幅を広げます。</translation>
    </message>
    <message>
        <source>Blades to</source>
        <translation>草の範囲</translation>
    </message>
    <message>
        <source>Where the last blades give way to cards or to the painted ground.</source>
        <translation>草が、草カードや地面の描画に切り替わる距離。</translation>
    </message>
    <message>
        <source>Flowers per square meter, in the heart of a drift.</source>
        <translation>群生の中心での、1 平方メートルあたりの花の数。</translation>
    </message>
    <message>
        <source>Each drift is one of these.</source>
        <translation>群生ごとに、いずれかの色になります。</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>花芯</translation>
    </message>
    <message>
        <source>The middle of each flower.</source>
        <translation>花の中心の色。</translation>
    </message>
    <message>
        <source>Across the head.</source>
        <translation>花の直径。</translation>
    </message>
    <message>
        <source>How much of the field the drifts cover.</source>
        <translation>フィールドのうち群生が覆う割合。</translation>
    </message>
    <message>
        <source>Drift size</source>
        <translation>群生のサイズ</translation>
    </message>
    <message>
        <source>The size of a drift.</source>
        <translation>群生 1 つの大きさ。</translation>
    </message>
    <message>
        <source>In tall grass</source>
        <translation>高い草の中</translation>
    </message>
    <message>
        <source>Keeps flowers to the tall grass.</source>
        <translation>花を背の高い草の中に限ります。</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>輝き</translation>
    </message>
    <message>
        <source>Makes them brighter than their light, as at night.</source>
        <translation>夜のシーンなどで、当たる光よりも明るくします。</translation>
    </message>
    <message>
        <source>Petals</source>
        <translation>花びら</translation>
    </message>
    <message>
        <source>On each head.</source>
        <translation>花 1 つあたりの枚数。</translation>
    </message>
    <message>
        <source>Seed heads per square meter of tall grass.</source>
        <translation>背の高い草 1 平方メートルあたりの穂の数。</translation>
    </message>
    <message>
        <source>Their color.</source>
        <translation>その色。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>From the stem to the tip.</source>
        <translation>茎から先端までの長さ。</translation>
    </message>
    <message>
        <source>Fluff</source>
        <translation>ふくらみ</translation>
    </message>
    <message>
        <source>0 is a slim ear and 1 a broad feather.</source>
        <translation>0 は細い穂、1 は幅広の羽根状です。</translation>
    </message>
    <message>
        <source>Black is bare ground.</source>
        <translation>黒は草のない地面です。</translation>
    </message>
    <message>
        <source>Middle gray keeps the height; white doubles it.</source>
        <translation>中間のグレーは高さを保ち、白は 2 倍にします。</translation>
    </message>
    <message>
        <source>Dyes the grass.</source>
        <translation>草を染めます。</translation>
    </message>
    <message>
        <source>White is a carpet of flowers, and black is none.</source>
        <translation>白は一面の花、黒は花なしです。</translation>
    </message>
    <message>
        <source>&quot;far&quot; stands billboards beyond the blades. &quot;billboards&quot; and &quot;crossed&quot; replace the blades.</source>
        <translation>「遠景」は草の向こうにビルボードを立てます。「ビルボード」と「クロス」は草を置き換えます。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>遠景</translation>
    </message>
    <message>
        <source>Billboards</source>
        <translation>ビルボード</translation>
    </message>
    <message>
        <source>Crossed</source>
        <translation>クロス</translation>
    </message>
    <message>
        <source>Cards per square meter, near the camera.</source>
        <translation>カメラ付近の、1 平方メートルあたりのカード数。</translation>
    </message>
    <message>
        <source>Across one card.</source>
        <translation>カード 1 枚の幅。</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Where the last cards give way to the painted ground.</source>
        <translation>カードが地面の描画に切り替わる距離。</translation>
    </message>
    <message>
        <source>Blades in the generated tuft.</source>
        <translation>生成する草むらの草の本数。</translation>
    </message>
    <message>
        <source>Keep color</source>
        <translation>色を保持</translation>
    </message>
    <message>
        <source>0 tints your picture like the grass; 1 keeps its own colors.</source>
        <translation>0 は画像を草と同じ色にし、1 は元の色を保ちます。</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>影</translation>
    </message>
    <message>
        <source>Whether a shadow&apos;s edge crosses a card, or takes the whole clump at its root.</source>
        <translation>影の縁がカードを横切るか、根元の位置で株全体を影にするか。</translation>
    </message>
    <message>
        <source>Clump</source>
        <translation>株</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数</translation>
    </message>
    <message>
        <source>How many there are.</source>
        <translation>いくつ置くか。</translation>
    </message>
    <message>
        <source>The radius that they are scattered over.</source>
        <translation>散らばる範囲の半径。</translation>
    </message>
    <message>
        <source>Clearing</source>
        <translation>空き地</translation>
    </message>
    <message>
        <source>The radius that is kept free in the middle.</source>
        <translation>中央に空けておく範囲の半径。</translation>
    </message>
    <message>
        <source>Of a typical tree.</source>
        <translation>標準的な木の高さ。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>凹凸</translation>
    </message>
    <message>
        <source>How lumpy the canopy is.</source>
        <translation>樹冠のでこぼこ具合。</translation>
    </message>
    <message>
        <source>Bark</source>
        <translation>樹皮</translation>
    </message>
    <message>
        <source>The trunk&apos;s color.</source>
        <translation>幹の色。</translation>
    </message>
    <message>
        <source>Picks another grove.</source>
        <translation>別の木立にします。</translation>
    </message>
    <message>
        <source>From the canopy&apos;s underside to its crown.</source>
        <translation>樹冠の下側から頂部までの色。</translation>
    </message>
    <message>
        <source>Of one leaf card, as a share of the canopy.</source>
        <translation>樹冠に対する、葉のカード 1 枚の大きさ。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>翻り</translation>
    </message>
    <message>
        <source>How far leaves turn in the wind.</source>
        <translation>風で葉が翻る量。</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>リムライト</translation>
    </message>
    <message>
        <source>A stepped light on the canopy&apos;s sunlit edge.</source>
        <translation>樹冠の日なた側の縁に入る、段階的な光。</translation>
    </message>
    <message>
        <source>Rim color</source>
        <translation>リムの色</translation>
    </message>
    <message>
        <source>The color of that light.</source>
        <translation>その光の色。</translation>
    </message>
    <message>
        <source>How many there are. Drag one in the viewport to lead it yourself.</source>
        <translation>人数。ビューポートでドラッグすると、自分で歩かせられます。</translation>
    </message>
    <message>
        <source>How fast they walk.</source>
        <translation>歩く速さ。</translation>
    </message>
    <message>
        <source>Roam</source>
        <translation>行動範囲</translation>
    </message>
    <message>
        <source>How far their paths stray from the middle of the field.</source>
        <translation>フィールドの中央からどこまで離れて歩くか。</translation>
    </message>
    <message>
        <source>From feet to crown.</source>
        <translation>足元から頭頂までの高さ。</translation>
    </message>
    <message>
        <source>Their cloaks.</source>
        <translation>マントの色。</translation>
    </message>
    <message>
        <source>Trail radius</source>
        <translation>踏み跡の半径</translation>
    </message>
    <message>
        <source>How far to each side the grass gives way.</source>
        <translation>草が左右に倒れる範囲。</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>回復</translation>
    </message>
    <message>
        <source>How long trodden grass takes to stand up again.</source>
        <translation>踏まれた草が起き上がるまでの時間。</translation>
    </message>
    <message>
        <source>The heading toward the sun.</source>
        <translation>太陽のある方位。</translation>
    </message>
    <message>
        <source>Above the horizon.</source>
        <translation>地平線からの高度。</translation>
    </message>
    <message>
        <source>The color of sunlit things.</source>
        <translation>日なたの色。</translation>
    </message>
    <message>
        <source>How bright they are.</source>
        <translation>日なたの明るさ。</translation>
    </message>
    <message>
        <source>Shade color</source>
        <translation>日陰の色</translation>
    </message>
    <message>
        <source>The color of the light that is left in the shade.</source>
        <translation>日陰に残る光の色。</translation>
    </message>
    <message>
        <source>How deep the shadows of trees, hills and walkers are.</source>
        <translation>木、丘、歩行者の影の濃さ。</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>スタイル</translation>
    </message>
    <message>
        <source>&quot;unlit&quot; shows colors as they are, under shadows alone. &quot;cel&quot; cuts the light into bands.</source>
        <translation>「アンリット」は影だけを落とし、色をそのまま表示します。「セル」は光を段階に分けます。</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>ライティング</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>アンリット</translation>
    </message>
    <message>
        <source>Cel</source>
        <translation>セル</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>段階</translation>
    </message>
    <message>
        <source>Levels of light.</source>
        <translation>光の段階の数。</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>拡散</translation>
    </message>
    <message>
        <source>How much slopes and blades that face away from the sun darken.</source>
        <translation>太陽と反対を向く斜面や草が暗くなる量。</translation>
    </message>
    <message>
        <source>Dark roots</source>
        <translation>根元の暗さ</translation>
    </message>
    <message>
        <source>Darkens the grass toward its roots.</source>
        <translation>草を根元に向かって暗くします。</translation>
    </message>
    <message>
        <source>Sunlight that shines through the leaves.</source>
        <translation>葉を透ける日光。</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>スペキュラー</translation>
    </message>
    <message>
        <source>The glint of bent blades that catch the sun.</source>
        <translation>曲がった草が日を受けたときのきらめき。</translation>
    </message>
    <message>
        <source>Own normal</source>
        <translation>個別の法線</translation>
    </message>
    <message>
        <source>0 lights all blades like the ground; 1 lights each by its own face.</source>
        <translation>0 はすべての草を地面と同じように、1 はそれぞれの面の向きで照らします。</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>丸み</translation>
    </message>
    <message>
        <source>Rounds each blade from edge to edge.</source>
        <translation>草の端から端に丸みを付けます。</translation>
    </message>
    <message>
        <source>From the horizon up.</source>
        <translation>地平線から上空までの色。</translation>
    </message>
    <message>
        <source>Glow color</source>
        <translation>輝きの色</translation>
    </message>
    <message>
        <source>The sun&apos;s disk and the halo around it.</source>
        <translation>太陽と、その周りの光の輪。</translation>
    </message>
    <message>
        <source>How bright the halo is.</source>
        <translation>光の輪の明るさ。</translation>
    </message>
    <message>
        <source>Cloud light</source>
        <translation>雲の明部</translation>
    </message>
    <message>
        <source>The sunlit side of clouds.</source>
        <translation>雲の日が当たる側。</translation>
    </message>
    <message>
        <source>Cloud shade</source>
        <translation>雲の暗部</translation>
    </message>
    <message>
        <source>Their shaded side.</source>
        <translation>雲の陰になる側。</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>山</translation>
    </message>
    <message>
        <source>The height of the mountains on the horizon.</source>
        <translation>地平線の山の高さ。</translation>
    </message>
    <message>
        <source>Mountain color</source>
        <translation>山の色</translation>
    </message>
    <message>
        <source>Their color, before haze.</source>
        <translation>霞がかかる前の山の色。</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>How far down them the snow lies.</source>
        <translation>雪が山のどこまで下りているか。</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>How bright the stars are.</source>
        <translation>星の明るさ。</translation>
    </message>
    <message>
        <source>The color that far things fade to.</source>
        <translation>遠くのものが溶け込む色。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Where things are half hidden.</source>
        <translation>ものが半分かすむ距離。</translation>
    </message>
    <message>
        <source>The size of all tufts.</source>
        <translation>草むら全体の大きさ。</translation>
    </message>
    <message>
        <source>How broad their blades are.</source>
        <translation>草むらの草の幅。</translation>
    </message>
    <message>
        <source>Clumpy light and dark, which stands in for blades that are too far to see.</source>
        <translation>遠くて見えない草の代わりになる、むらのある明暗。</translation>
    </message>
    <message>
        <source>Multiplies its color, from root to tip.</source>
        <translation>この層の根元から先端までの色に乗算します。</translation>
    </message>
    <message>
        <source>The share of its cells that hold a tuft.</source>
        <translation>この層のセルのうち、草むらがある割合。</translation>
    </message>
    <message>
        <source>How long its blades are.</source>
        <translation>この層の草の長さ。</translation>
    </message>
    <message>
        <source>How far the wind bends them.</source>
        <translation>風で曲がる量。</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>露出</translation>
    </message>
    <message>
        <source>Multiplies all light.</source>
        <translation>すべての光に乗算します。</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>コントラスト</translation>
    </message>
    <message>
        <source>Spreads darks and lights apart.</source>
        <translation>明暗の差を広げます。</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>彩度</translation>
    </message>
    <message>
        <source>0 is gray.</source>
        <translation>0 はグレーです。</translation>
    </message>
    <message>
        <source>Warmth</source>
        <translation>暖かさ</translation>
    </message>
    <message>
        <source>Shifts toward blue or amber.</source>
        <translation>青または琥珀色に寄せます。</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>リフト</translation>
    </message>
    <message>
        <source>The color that black is lifted to.</source>
        <translation>黒を持ち上げる先の色。</translation>
    </message>
    <message>
        <source>Vignette</source>
        <translation>ビネット</translation>
    </message>
    <message>
        <source>Darkens the corners.</source>
        <translation>四隅を暗くします。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Draws at low resolution. With an orthographic camera, pixels hold still as it pans.</source>
        <translation>低解像度で描画します。平行投影のカメラでは、移動してもピクセルがちらつきません。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>About how many rows of pixels the picture has.</source>
        <translation>画像のおおよその縦のピクセル数。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>輪郭線</translation>
    </message>
    <message>
        <source>Darkens the edges of trees and walkers. Grass is never outlined.</source>
        <translation>木と歩行者の縁を暗くします。草には輪郭線を付けません。</translation>
    </message>
    <message>
        <source>Lock to palette</source>
        <translation>パレットに限定</translation>
    </message>
    <message>
        <source>Uses the palette&apos;s colors and no others.</source>
        <translation>パレットの色だけを使います。</translation>
    </message>
    <message>
        <source>The colors to lock to.</source>
        <translation>使う色。</translation>
    </message>
    <message>
        <source>Remap</source>
        <translation>リマップ</translation>
    </message>
    <message>
        <source>Stretches one range of numbers onto another, or turns it over.</source>
        <translation>数値の範囲を別の範囲に変換したり、反転したりします。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>From low</source>
        <translation>入力の下限</translation>
    </message>
    <message>
        <source>The input that gives To low.</source>
        <translation>「出力の下限」になる入力。</translation>
    </message>
    <message>
        <source>From high</source>
        <translation>入力の上限</translation>
    </message>
    <message>
        <source>The input that gives To high.</source>
        <translation>「出力の上限」になる入力。</translation>
    </message>
    <message>
        <source>To low</source>
        <translation>出力の下限</translation>
    </message>
    <message>
        <source>To high</source>
        <translation>出力の上限</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>クランプ</translation>
    </message>
    <message>
        <source>Keeps the output between To low and To high.</source>
        <translation>出力を下限と上限の間に収めます。</translation>
    </message>
    <message>
        <source>Bends numbers in 0..1 along a curve that you draw.</source>
        <translation>0..1 の数値を、描いたカーブに沿って変換します。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形</translation>
    </message>
    <message>
        <source>The input runs from left to right.</source>
        <translation>入力は左から右に対応します。</translation>
    </message>
    <message>
        <source>Turns numbers in 0..1 into colors.</source>
        <translation>0..1 の数値を色に変換します。</translation>
    </message>
    <message>
        <source>White leaves a wired color as it is.</source>
        <translation>白は接続先の色を変えません。</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>ミックス</translation>
    </message>
    <message>
        <source>Blends two numbers.</source>
        <translation>2 つの数値を混ぜます。</translation>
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
        <translation>0 で A、1 で B になります。</translation>
    </message>
    <message>
        <source>Mix colors</source>
        <translation>色をミックス</translation>
    </message>
    <message>
        <source>Blends two colors.</source>
        <translation>2 つの色を混ぜます。</translation>
    </message>
    <message>
        <source>Math</source>
        <translation>演算</translation>
    </message>
    <message>
        <source>Combines two numbers. Above and Below give 1 or 0.</source>
        <translation>2 つの数値を計算します。「より大きい」と「より小さい」は 1 か 0 を返します。</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>演算の種類</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>乗算</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加算</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>減算</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>除算</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>べき乗</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>より大きい</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>より小さい</translation>
    </message>
    <message>
        <source>Soft random patches.</source>
        <translation>やわらかなランダムのむら。</translation>
    </message>
    <message>
        <source>How much of the field is high.</source>
        <translation>フィールドのうち値が高い部分の割合。</translation>
    </message>
    <message>
        <source>From a gentle swell to a hard edge.</source>
        <translation>なだらかな変化から、くっきりした境界まで。</translation>
    </message>
    <message>
        <source>Frays the patches.</source>
        <translation>むらの縁をぎざぎざにします。</translation>
    </message>
    <message>
        <source>Picks another pattern.</source>
        <translation>別の模様にします。</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低い値</translation>
    </message>
    <message>
        <source>The output between the patches.</source>
        <translation>むらの外側の出力。</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高い値</translation>
    </message>
    <message>
        <source>The output inside them.</source>
        <translation>むらの内側の出力。</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>セル模様</translation>
    </message>
    <message>
        <source>Irregular plots, or round spots.</source>
        <translation>不規則な区画、または丸い斑点。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Plots each have one random value; spots are round.</source>
        <translation>区画はそれぞれランダムな値を持ち、斑点は丸くなります。</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>区画</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>斑点</translation>
    </message>
    <message>
        <source>From one cell to the next.</source>
        <translation>セルから次のセルまでの距離。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>A spot&apos;s size, in cells.</source>
        <translation>斑点の大きさ (セル単位)。</translation>
    </message>
    <message>
        <source>How gently a spot fades.</source>
        <translation>斑点の縁のなだらかさ。</translation>
    </message>
    <message>
        <source>The lowest output.</source>
        <translation>最も低い出力。</translation>
    </message>
    <message>
        <source>The highest output.</source>
        <translation>最も高い出力。</translation>
    </message>
    <message>
        <source>Distance from a point</source>
        <translation>点からの距離</translation>
    </message>
    <message>
        <source>Rings a point: for a clearing, a campfire or the edge of a meadow.</source>
        <translation>点を丸く囲みます。空き地、たき火、草原の端などに。</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>X and Z.</source>
        <translation>X と Z。</translation>
    </message>
    <message>
        <source>Where the change starts.</source>
        <translation>変化が始まる距離。</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>How far it takes.</source>
        <translation>変化しきるまでの距離。</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>内側</translation>
    </message>
    <message>
        <source>The output near the point.</source>
        <translation>点の近くの出力。</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>外側</translation>
    </message>
    <message>
        <source>The output far from it.</source>
        <translation>点から遠い場所の出力。</translation>
    </message>
    <message>
        <source>Painted map</source>
        <translation>ペイントマップ</translation>
    </message>
    <message>
        <source>Whatever you paint on the ground.</source>
        <translation>地面にペイントした内容。</translation>
    </message>
    <message>
        <source>Paint it with the brush.</source>
        <translation>ブラシでペイントします。</translation>
    </message>
    <message>
        <source>Unpainted</source>
        <translation>未ペイント</translation>
    </message>
    <message>
        <source>The output where there is no paint.</source>
        <translation>ペイントのない場所の出力。</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>ペイント済み</translation>
    </message>
    <message>
        <source>The output under white paint.</source>
        <translation>白くペイントした場所の出力。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>One channel of a picture, as a mask.</source>
        <translation>画像の 1 チャンネルをマスクとして使います。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>A PNG, JPEG or TGA.</source>
        <translation>PNG、JPEG、TGA のいずれか。</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>グレー</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>アルファ</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Repeats it, or stretches it once over the field.</source>
        <translation>繰り返すか、フィールド全体に 1 枚を広げます。</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>The width of a tile.</source>
        <translation>タイル 1 枚の幅。</translation>
    </message>
    <message>
        <source>The output under black.</source>
        <translation>黒の場所の出力。</translation>
    </message>
    <message>
        <source>The output under white.</source>
        <translation>白の場所の出力。</translation>
    </message>
    <message>
        <source>Color image</source>
        <translation>カラー画像</translation>
    </message>
    <message>
        <source>The colors of a picture.</source>
        <translation>画像の色。</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>傾斜</translation>
    </message>
    <message>
        <source>Tells level ground from steep ground. Wire it to the density, and slopes go bare.</source>
        <translation>平らな地面と急な地面を区別します。密度につなぐと、斜面の草がなくなります。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Ground is level up to this angle.</source>
        <translation>この角度までは平地です。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>It is steep from this angle on.</source>
        <translation>この角度からは急斜面です。</translation>
    </message>
    <message>
        <source>On level</source>
        <translation>平地</translation>
    </message>
    <message>
        <source>The output on level ground.</source>
        <translation>平地での出力。</translation>
    </message>
    <message>
        <source>On steep</source>
        <translation>急斜面</translation>
    </message>
    <message>
        <source>The output on steep ground.</source>
        <translation>急斜面での出力。</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>標高</translation>
    </message>
    <message>
        <source>Tells hollows from hilltops.</source>
        <translation>くぼ地と丘の上を区別します。</translation>
    </message>
    <message>
        <source>Ground is low up to this height.</source>
        <translation>この高さまでは低地です。</translation>
    </message>
    <message>
        <source>It is high from this height on.</source>
        <translation>この高さからは高地です。</translation>
    </message>
    <message>
        <source>The output on low ground.</source>
        <translation>低地での出力。</translation>
    </message>
    <message>
        <source>The output on high ground.</source>
        <translation>高地での出力。</translation>
    </message>
    <message>
        <source>Gust</source>
        <translation>突風</translation>
    </message>
    <message>
        <source>Follows the gusts as they cross the field.</source>
        <translation>フィールドを渡る突風に追従します。</translation>
    </message>
    <message>
        <source>In calm</source>
        <translation>凪のとき</translation>
    </message>
    <message>
        <source>The output between gusts.</source>
        <translation>突風の合間の出力。</translation>
    </message>
    <message>
        <source>In gust</source>
        <translation>突風のとき</translation>
    </message>
    <message>
        <source>The output inside one.</source>
        <translation>突風の中の出力。</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>雲</translation>
    </message>
    <message>
        <source>Follows the shadows of the clouds.</source>
        <translation>雲の影に追従します。</translation>
    </message>
    <message>
        <source>In sun</source>
        <translation>日なた</translation>
    </message>
    <message>
        <source>The output in the sun.</source>
        <translation>日なたでの出力。</translation>
    </message>
    <message>
        <source>In shade</source>
        <translation>日陰</translation>
    </message>
    <message>
        <source>The output in a cloud&apos;s shadow.</source>
        <translation>雲の影の中の出力。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Rises and falls as time passes. Wire a pattern to Delay, and waves run along it.</source>
        <translation>時間とともに上下します。「遅延」に模様をつなぐと、それに沿って波が進みます。</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>のこぎり波</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>パルス</translation>
    </message>
    <message>
        <source>Cycles a second.</source>
        <translation>1 秒あたりの周期数。</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>遅延</translation>
    </message>
    <message>
        <source>In cycles.</source>
        <translation>周期単位。</translation>
    </message>
    <message>
        <source>Alpine</source>
        <translation>アルプス</translation>
    </message>
    <message>
        <source>Blue hour</source>
        <translation>ブルーアワー</translation>
    </message>
    <message>
        <source>Breeze</source>
        <translation>そよ風</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>凪</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>快晴</translation>
    </message>
    <message>
        <source>Cutout</source>
        <translation>切り絵</translation>
    </message>
    <message>
        <source>Eddies</source>
        <translation>渦</translation>
    </message>
    <message>
        <source>Evening wisps</source>
        <translation>夕暮れのすじ雲</translation>
    </message>
    <message>
        <source>Fair weather</source>
        <translation>晴天</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>霜</translation>
    </message>
    <message>
        <source>Gale</source>
        <translation>強風</translation>
    </message>
    <message>
        <source>Gusty</source>
        <translation>突風まじり</translation>
    </message>
    <message>
        <source>Handheld</source>
        <translation>携帯ゲーム機</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>実り</translation>
    </message>
    <message>
        <source>Hay</source>
        <translation>干し草</translation>
    </message>
    <message>
        <source>Highland</source>
        <translation>高原</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>草原</translation>
    </message>
    <message>
        <source>Moonlit</source>
        <translation>月夜</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>曇り</translation>
    </message>
    <message>
        <source>Pampas</source>
        <translation>ススキ野原</translation>
    </message>
    <message>
        <source>Rain soaked</source>
        <translation>雨上がり</translation>
    </message>
    <message>
        <source>Rolling waves</source>
        <translation>うねる波</translation>
    </message>
    <message>
        <source>Silver gold</source>
        <translation>銀と金</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>春</translation>
    </message>
    <message>
        <source>Squall</source>
        <translation>スコール</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>嵐</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Stubble</source>
        <translation>刈り株</translation>
    </message>
    <message>
        <source>What a cut leaves standing.</source>
        <translation>刈った後に残る高さ。</translation>
    </message>
    <message>
        <source>Straw</source>
        <translation>わら色</translation>
    </message>
    <message>
        <source>The color of fresh stubble.</source>
        <translation>刈ったばかりの株の色。</translation>
    </message>
    <message>
        <source>Straw amount</source>
        <translation>わら色の量</translation>
    </message>
    <message>
        <source>Regrowth</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>How long cut grass takes to grow back, and a dye to fade, once its time is up.</source>
        <translation>期限が来てから、刈った草が生え戻り、染めた色が消えるまでの時間。</translation>
    </message>
    <message>
        <source>Ash</source>
        <translation>灰</translation>
    </message>
    <message>
        <source>The color of burnt grass.</source>
        <translation>燃えた草の色。</translation>
    </message>
    <message>
        <source>Blast force</source>
        <translation>爆風の強さ</translation>
    </message>
    <message>
        <source>How far a blast bends the grass.</source>
        <translation>爆風が草を曲げる量。</translation>
    </message>
    <message>
        <source>Blast width</source>
        <translation>爆風の幅</translation>
    </message>
    <message>
        <source>The width of its ring, as a share of its radius.</source>
        <translation>半径に対する輪の幅の割合。</translation>
    </message>
    <message>
        <source>Blast time</source>
        <translation>爆風の時間</translation>
    </message>
    <message>
        <source>How long the ring takes to spread.</source>
        <translation>輪が広がるまでの時間。</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>さざ波</translation>
    </message>
    <message>
        <source>The ripples in a local wind, such as a helicopter&apos;s.</source>
        <translation>ヘリコプターなどの局所的な風に立つ波。</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>River</source>
        <translation>川</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>小道</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>土</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>砂</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩</translation>
    </message>
    <message>
        <source>Grass rules</source>
        <translation>草のルール</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>植物</translation>
    </message>
    <message>
        <source>Leaves and heads</source>
        <translation>葉と花穂</translation>
    </message>
    <message>
        <source>Plant color</source>
        <translation>植物の色</translation>
    </message>
    <message>
        <source>Where it grows</source>
        <translation>生える場所</translation>
    </message>
    <message>
        <source>Sculpting</source>
        <translation>スカルプト</translation>
    </message>
    <message>
        <source>Where the brush has raised and lowered the ground. Middle gray keeps it, and white is 16 m higher.</source>
        <translation>ブラシで地面を上げ下げした場所。中間のグレーはそのまま、白は 16 m 高くなります。</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>水を張る</translation>
    </message>
    <message>
        <source>Floods all the land below the level.</source>
        <translation>水位より低い土地をすべて水で満たします。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>The altitude of its surface.</source>
        <translation>水面の標高。</translation>
    </message>
    <message>
        <source>From the shallows to the deep.</source>
        <translation>浅瀬から深みまで。</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>透明度</translation>
    </message>
    <message>
        <source>How far down the bed shows.</source>
        <translation>水底が見える深さ。</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>反射</translation>
    </message>
    <message>
        <source>How much it mirrors the sky and its banks.</source>
        <translation>空と岸を映す強さ。</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>さざ波</translation>
    </message>
    <message>
        <source>How much the wind ruffles it.</source>
        <translation>風で波立つ強さ。</translation>
    </message>
    <message>
        <source>Ripple size</source>
        <translation>波のサイズ</translation>
    </message>
    <message>
        <source>From one ripple to the next.</source>
        <translation>波と波の間隔。</translation>
    </message>
    <message>
        <source>Ripple speed</source>
        <translation>波の速さ</translation>
    </message>
    <message>
        <source>How fast ripples come and go.</source>
        <translation>波が現れて消える速さ。</translation>
    </message>
    <message>
        <source>Foam</source>
        <translation>泡</translation>
    </message>
    <message>
        <source>The white line along the shore.</source>
        <translation>岸に沿った白い線。</translation>
    </message>
    <message>
        <source>Wet edge</source>
        <translation>濡れた縁</translation>
    </message>
    <message>
        <source>How far above the water the shore is dark with wet.</source>
        <translation>岸が濡れて暗くなる、水面からの高さ。</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>流路</translation>
    </message>
    <message>
        <source>Its course, which is dug down to the water. Left and right are as seen from its first point.</source>
        <translation>水面まで掘り下げられる流路。左右は最初の点から見た向きです。</translation>
    </message>
    <message>
        <source>From shore to shore.</source>
        <translation>岸から岸まで。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>Below the water, in the middle.</source>
        <translation>中央での水深。</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>ゆらぎ</translation>
    </message>
    <message>
        <source>How far the shores wander.</source>
        <translation>岸の線がゆらぐ幅。</translation>
    </message>
    <message>
        <source>Left slope</source>
        <translation>左岸の傾斜</translation>
    </message>
    <message>
        <source>How steeply the left bank climbs.</source>
        <translation>左岸の急さ。</translation>
    </message>
    <message>
        <source>Left bluff</source>
        <translation>左岸の崖</translation>
    </message>
    <message>
        <source>Heaps the left bank up into a bluff.</source>
        <translation>左岸を盛り上げて崖にします。</translation>
    </message>
    <message>
        <source>Right slope</source>
        <translation>右岸の傾斜</translation>
    </message>
    <message>
        <source>How steeply the right bank climbs.</source>
        <translation>右岸の急さ。</translation>
    </message>
    <message>
        <source>Right bluff</source>
        <translation>右岸の崖</translation>
    </message>
    <message>
        <source>Heaps the right bank up into a bluff.</source>
        <translation>右岸を盛り上げて崖にします。</translation>
    </message>
    <message>
        <source>Where people walk. The grass is worn away along them.</source>
        <translation>人が歩く場所。道に沿って草がすり減ります。</translation>
    </message>
    <message>
        <source>Of the bare strip.</source>
        <translation>土が見える帯の幅。</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>摩耗</translation>
    </message>
    <message>
        <source>1 wears the grass down to the ground, and less leaves it short and thin.</source>
        <translation>1 で地面まですり減り、小さいと短くまばらに残ります。</translation>
    </message>
    <message>
        <source>Ragged</source>
        <translation>縁の乱れ</translation>
    </message>
    <message>
        <source>How far the edges stray.</source>
        <translation>縁が乱れる幅。</translation>
    </message>
    <message>
        <source>The trodden earth.</source>
        <translation>踏み固められた土。</translation>
    </message>
    <message>
        <source>Multiplies them. Wire it to vary across the field.</source>
        <translation>色に乗算します。ワイヤーをつなぐとフィールド内で変化します。</translation>
    </message>
    <message>
        <source>How much bare earth there is where its rules allow.</source>
        <translation>ルールが許す場所にある土の量。</translation>
    </message>
    <message>
        <source>The colors that it wanders between.</source>
        <translation>移り変わる色。</translation>
    </message>
    <message>
        <source>Slope from</source>
        <translation>傾斜の下限</translation>
    </message>
    <message>
        <source>It keeps off ground that is flatter than this.</source>
        <translation>これより平らな地面を避けます。</translation>
    </message>
    <message>
        <source>Slope to</source>
        <translation>傾斜の上限</translation>
    </message>
    <message>
        <source>It keeps off ground that is steeper than this.</source>
        <translation>これより急な地面を避けます。</translation>
    </message>
    <message>
        <source>Slope edge</source>
        <translation>傾斜のぼかし</translation>
    </message>
    <message>
        <source>How far it fades beyond those slopes.</source>
        <translation>この傾斜の外側で薄れていく幅。</translation>
    </message>
    <message>
        <source>Altitude from</source>
        <translation>標高の下限</translation>
    </message>
    <message>
        <source>The lowest that it is found. The slider&apos;s end sets no limit.</source>
        <translation>現れる最も低い標高。スライダーの端では無制限です。</translation>
    </message>
    <message>
        <source>Altitude to</source>
        <translation>標高の上限</translation>
    </message>
    <message>
        <source>The highest that it is found. The slider&apos;s end sets no limit.</source>
        <translation>現れる最も高い標高。スライダーの端では無制限です。</translation>
    </message>
    <message>
        <source>Altitude edge</source>
        <translation>標高のぼかし</translation>
    </message>
    <message>
        <source>How far it fades beyond those altitudes.</source>
        <translation>この標高の外側で薄れていく幅。</translation>
    </message>
    <message>
        <source>Above water from</source>
        <translation>水上の下限</translation>
    </message>
    <message>
        <source>The least height above the water. The slider&apos;s end sets no limit.</source>
        <translation>水面からの最小の高さ。スライダーの端では無制限です。</translation>
    </message>
    <message>
        <source>Above water to</source>
        <translation>水上の上限</translation>
    </message>
    <message>
        <source>The greatest height above the water. The slider&apos;s end sets no limit.</source>
        <translation>水面からの最大の高さ。スライダーの端では無制限です。</translation>
    </message>
    <message>
        <source>Water edge</source>
        <translation>水上のぼかし</translation>
    </message>
    <message>
        <source>How far it fades beyond those heights.</source>
        <translation>この高さの外側で薄れていく幅。</translation>
    </message>
    <message>
        <source>Patch share</source>
        <translation>パッチの割合</translation>
    </message>
    <message>
        <source>How much of the land its patches cover.</source>
        <translation>パッチが土地を覆う割合。</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>パッチサイズ</translation>
    </message>
    <message>
        <source>How much sand there is where its rules allow.</source>
        <translation>ルールが許す場所にある砂の量。</translation>
    </message>
    <message>
        <source>How much rock there is where its rules allow.</source>
        <translation>ルールが許す場所にある岩の量。</translation>
    </message>
    <message>
        <source>The colors of its blocks.</source>
        <translation>岩塊の色。</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>岩塊のサイズ</translation>
    </message>
    <message>
        <source>The thickness of its beds.</source>
        <translation>地層の厚さ。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形</translation>
    </message>
    <message>
        <source>What each plant is: a blade, a tuft of them, broad leaves, heads on stems, a picture, a stone or your own mesh.</source>
        <translation>各植物の形です。草、株、幅広の葉、茎の先の花、画像、石、または自作のメッシュから選びます。</translation>
    </message>
    <message>
        <source>Tuft</source>
        <translation>株</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>葉</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>花</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>草カード</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石</translation>
    </message>
    <message>
        <source>Plants per square meter, near the camera.</source>
        <translation>カメラ付近の1平方メートルあたりの株数です。</translation>
    </message>
    <message>
        <source>The length of a typical plant.</source>
        <translation>標準的な植物の長さです。</translation>
    </message>
    <message>
        <source>Of one blade, leaf, stem, card or stone.</source>
        <translation>草、葉、茎、草カード、石ひとつの幅です。</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>本数</translation>
    </message>
    <message>
        <source>Blades, leaves or stems to a plant.</source>
        <translation>1株あたりの草、葉、茎の数です。</translation>
    </message>
    <message>
        <source>How far from the plant&apos;s middle they are rooted.</source>
        <translation>株の中心から根元までの距離です。</translation>
    </message>
    <message>
        <source>Leans the outer ones outward.</source>
        <translation>外側のものを外へ傾けます。</translation>
    </message>
    <message>
        <source>How far they arch at rest.</source>
        <translation>静止時のしなり具合です。</translation>
    </message>
    <message>
        <source>How much plants differ in size.</source>
        <translation>植物の大きさのばらつきです。</translation>
    </message>
    <message>
        <source>Resistance to the wind.</source>
        <translation>風に対する抵抗です。</translation>
    </message>
    <message>
        <source>Sways</source>
        <translation>揺れる</translation>
    </message>
    <message>
        <source>Off for what neither wind, feet nor a mower can move.</source>
        <translation>風でも足でも草刈りでも動かないものはオフにします。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Beyond this, its plants thin out and widen to match.</source>
        <translation>これより遠くでは植物が間引かれ、その分だけ太くなります。</translation>
    </message>
    <message>
        <source>Plants to</source>
        <translation>植物の範囲</translation>
    </message>
    <message>
        <source>Where its last plants give way to their color in the ground.</source>
        <translation>最後の植物が地面の色に置き換わる距離です。</translation>
    </message>
    <message>
        <source>The outline of each leaf.</source>
        <translation>葉の輪郭です。</translation>
    </message>
    <message>
        <source>Strap</source>
        <translation>線形</translation>
    </message>
    <message>
        <source>Oval</source>
        <translation>楕円</translation>
    </message>
    <message>
        <source>Frond</source>
        <translation>羽状</translation>
    </message>
    <message>
        <source>Toothed</source>
        <translation>鋸歯</translation>
    </message>
    <message>
        <source>Leaves at the foot of a plant&apos;s stems.</source>
        <translation>茎の根元に付く葉の数です。</translation>
    </message>
    <message>
        <source>Leaf length</source>
        <translation>葉の長さ</translation>
    </message>
    <message>
        <source>Their length, as a share of the plant&apos;s height.</source>
        <translation>植物の高さに対する葉の長さの割合です。</translation>
    </message>
    <message>
        <source>Leaf width</source>
        <translation>葉の幅</translation>
    </message>
    <message>
        <source>At their widest.</source>
        <translation>最も広い部分の幅です。</translation>
    </message>
    <message>
        <source>Leaf splay</source>
        <translation>葉の開き</translation>
    </message>
    <message>
        <source>Lays them out flatter.</source>
        <translation>葉をより平らに広げます。</translation>
    </message>
    <message>
        <source>What each stem carries.</source>
        <translation>茎の先に付くものです。</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>杯形</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>舌状花</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>球形</translation>
    </message>
    <message>
        <source>Trefoil</source>
        <translation>三つ葉</translation>
    </message>
    <message>
        <source>Ear</source>
        <translation>麦の穂</translation>
    </message>
    <message>
        <source>Spike</source>
        <translation>花穂</translation>
    </message>
    <message>
        <source>Cattail</source>
        <translation>ガマの穂</translation>
    </message>
    <message>
        <source>Head color</source>
        <translation>花の色</translation>
    </message>
    <message>
        <source>The color of the heads. A trefoil takes the leaves&apos; color, times this.</source>
        <translation>花の色です。三つ葉では、葉の色にこの色を掛けます。</translation>
    </message>
    <message>
        <source>Head eye</source>
        <translation>花の中心</translation>
    </message>
    <message>
        <source>A flower&apos;s middle, or the shade between an ear&apos;s kernels.</source>
        <translation>花の中心、または穂の粒の間の影の色です。</translation>
    </message>
    <message>
        <source>Head width</source>
        <translation>花の幅</translation>
    </message>
    <message>
        <source>Head length</source>
        <translation>穂の長さ</translation>
    </message>
    <message>
        <source>Of an ear, a spike or a cattail.</source>
        <translation>麦の穂、花穂、ガマの穂の長さです。</translation>
    </message>
    <message>
        <source>Petals, or the rows of an ear or a spike.</source>
        <translation>花びらの数、または穂の段数です。</translation>
    </message>
    <message>
        <source>Globes</source>
        <translation>球の割合</translation>
    </message>
    <message>
        <source>The share of the stems that carry a round tuft instead, like a dandelion&apos;s clock or a clover&apos;s flower.</source>
        <translation>タンポポの綿毛やクローバーの花のような球を代わりに付ける茎の割合です。</translation>
    </message>
    <message>
        <source>Globe color</source>
        <translation>球の色</translation>
    </message>
    <message>
        <source>The color of those.</source>
        <translation>その球の色です。</translation>
    </message>
    <message>
        <source>Globe width</source>
        <translation>球の幅</translation>
    </message>
    <message>
        <source>Across one of them.</source>
        <translation>球ひとつの直径です。</translation>
    </message>
    <message>
        <source>Root color</source>
        <translation>根元の色</translation>
    </message>
    <message>
        <source>At the root; or that of the darkest stones.</source>
        <translation>根元の色、または最も暗い石の色です。</translation>
    </message>
    <message>
        <source>Tip color</source>
        <translation>先端の色</translation>
    </message>
    <message>
        <source>At the tip; or that of the lightest stones.</source>
        <translation>先端の色、または最も明るい石の色です。</translation>
    </message>
    <message>
        <source>Like grass</source>
        <translation>草になじむ</translation>
    </message>
    <message>
        <source>How much it takes the colors of the look&apos;s own grass instead.</source>
        <translation>ルック本来の草の色をどれだけ使うかです。</translation>
    </message>
    <message>
        <source>Seasonal</source>
        <translation>季節の影響</translation>
    </message>
    <message>
        <source>How much it follows the look&apos;s season and patches.</source>
        <translation>ルックの季節と色むらにどれだけ従うかです。</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>明暗</translation>
    </message>
    <message>
        <source>How much its parts differ in brightness.</source>
        <translation>各部分の明るさのばらつきです。</translation>
    </message>
    <message>
        <source>Carpet</source>
        <translation>地面を覆う</translation>
    </message>
    <message>
        <source>How much it covers the bare ground beneath it with its own color.</source>
        <translation>足元の地面を自分の色でどれだけ覆うかです。</translation>
    </message>
    <message>
        <source>From afar</source>
        <translation>遠景の色</translation>
    </message>
    <message>
        <source>How much of its color it leaves in the distance.</source>
        <translation>遠くに残す色の強さです。</translation>
    </message>
    <message>
        <source>The size of a patch, or from one strip to the next.</source>
        <translation>群生の大きさ、または帯の間隔です。</translation>
    </message>
    <message>
        <source>Patches drift as they do in the wild, or lie in straight strips along the rows.</source>
        <translation>自然な群生にするか、畝に沿ったまっすぐな帯にするかを選びます。</translation>
    </message>
    <message>
        <source>Drifts</source>
        <translation>群生</translation>
    </message>
    <message>
        <source>Strips</source>
        <translation>帯</translation>
    </message>
    <message>
        <source>Patch seed</source>
        <translation>群生のシード</translation>
    </message>
    <message>
        <source>Picks other drifts, or moves the strips along by hundredths.</source>
        <translation>別の群生を選ぶか、帯を100分の1ずつずらします。</translation>
    </message>
    <message>
        <source>From one row to the next. 0 scatters the plants.</source>
        <translation>畝の間隔です。0 では植物が散らばります。</translation>
    </message>
    <message>
        <source>Row direction</source>
        <translation>畝の向き</translation>
    </message>
    <message>
        <source>The way that rows and strips run.</source>
        <translation>畝と帯が延びる向きです。</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>押しのけ</translation>
    </message>
    <message>
        <source>How much it crowds out the grass and the layers before it.</source>
        <translation>草と、これより前のレイヤーをどれだけ押しのけるかです。</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>ペイント</translation>
    </message>
    <message>
        <source>White sows it whatever the rules above say, and black clears it.</source>
        <translation>白は上のルールに関係なく生やし、黒は取り除きます。</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>クローバー</translation>
    </message>
    <message>
        <source>Daisy</source>
        <translation>デイジー</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>タンポポ</translation>
    </message>
    <message>
        <source>Farmland</source>
        <translation>農地</translation>
    </message>
    <message>
        <source>Fern</source>
        <translation>シダ</translation>
    </message>
    <message>
        <source>Heather</source>
        <translation>ヒース</translation>
    </message>
    <message>
        <source>Lavender</source>
        <translation>ラベンダー</translation>
    </message>
    <message>
        <source>Lawn</source>
        <translation>芝生</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>小石</translation>
    </message>
    <message>
        <source>Poppy</source>
        <translation>ポピー</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>アシ</translation>
    </message>
    <message>
        <source>Riverside</source>
        <translation>川辺</translation>
    </message>
    <message>
        <source>Tussock</source>
        <translation>株立ちの草</translation>
    </message>
    <message>
        <source>Wheat</source>
        <translation>小麦</translation>
    </message>
    <message>
        <source>Your own level, from a glTF, GLB, OBJ or FBX file, in place of the rolling ground.</source>
        <translation>起伏のある地面の代わりに使う、glTF、GLB、OBJ、FBX ファイルの独自のレベル。</translation>
    </message>
    <message>
        <source>Grow on</source>
        <translation>生える面</translation>
    </message>
    <message>
        <source>The materials or nodes that anything grows on. With none, it is all that is flat enough.</source>
        <translation>植物が生えるマテリアルまたはノード。未指定なら、十分に平らなすべての面です。</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>What one unit of the file is. &quot;auto&quot; takes meters, or what an FBX file says.</source>
        <translation>ファイルの 1 単位の長さ。「自動」はメートル、または FBX ファイルの指定を使います。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Meters</source>
        <translation>メートル</translation>
    </message>
    <message>
        <source>Centimeters</source>
        <translation>センチメートル</translation>
    </message>
    <message>
        <source>Millimeters</source>
        <translation>ミリメートル</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>インチ</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>フィート</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>上方向の軸</translation>
    </message>
    <message>
        <source>The file&apos;s axis that points up.</source>
        <translation>ファイル内で上を向く軸。</translation>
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
        <translation>最大傾斜</translation>
    </message>
    <message>
        <source>A steeper face is a wall, and stays bare.</source>
        <translation>これより急な面は壁とみなされ、何も生えません。</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>頭上の空間</translation>
    </message>
    <message>
        <source>Whatever stands lower than this keeps the ground under it bare. A higher bridge does not.</source>
        <translation>これより低い物の下には何も生えません。より高い橋の下には生えます。</translation>
    </message>
    <message>
        <source>Vertex colors</source>
        <translation>頂点カラー</translation>
    </message>
    <message>
        <source>Multiplies the level&apos;s colors by those of its vertices. Switch it off if they are masks.</source>
        <translation>レベルの色に頂点カラーを乗算します。マスクとして使う場合はオフにします。</translation>
    </message>
    <message>
        <source>Water level</source>
        <translation>水位</translation>
    </message>
    <message>
        <source>Keeps it to some of the level&apos;s materials or nodes, or to a channel of its vertex colors.</source>
        <translation>レベルの一部のマテリアルやノード、または頂点カラーのチャンネルに限定します。</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Cumulus</source>
        <translation>積雲</translation>
    </message>
    <message>
        <source>Flower heads</source>
        <translation>花の頭</translation>
    </message>
    <message>
        <source>Kinds of trees</source>
        <translation>木の種類</translation>
    </message>
    <message>
        <source>Hero tree</source>
        <translation>主役の木</translation>
    </message>
    <message>
        <source>Calm distance</source>
        <translation>穏やかな遠景</translation>
    </message>
    <message>
        <source>Self-shade</source>
        <translation>草の陰</translation>
    </message>
    <message>
        <source>Painterly</source>
        <translation>絵画風</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>山並み</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空気</translation>
    </message>
    <message>
        <source>Top-down style</source>
        <translation>トップダウンのスタイル</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>レンズ</translation>
    </message>
    <message>
        <source>Moves the sun, and colors the light and the sky by the hour. The Sun card then says where it stands at noon.</source>
        <translation>時刻に合わせて太陽を動かし、光と空の色を変えます。太陽カードは正午の位置を表します。</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>The sun is up from 6 to 18, and the moon at night.</source>
        <translation>太陽は6時から18時まで、月は夜に出ます。</translation>
    </message>
    <message>
        <source>Sunlight and moonlight, from midnight to midnight.</source>
        <translation>真夜中から真夜中までの日光と月光です。</translation>
    </message>
    <message>
        <source>The light in the shade.</source>
        <translation>日陰の光です。</translation>
    </message>
    <message>
        <source>Zenith</source>
        <translation>天頂</translation>
    </message>
    <message>
        <source>The sky overhead.</source>
        <translation>真上の空です。</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>地平線</translation>
    </message>
    <message>
        <source>The sky&apos;s foot, and the haze.</source>
        <translation>空の裾と霞です。</translation>
    </message>
    <message>
        <source>The disk of the sun or the moon, and its halo.</source>
        <translation>太陽や月の円盤と、その光輪です。</translation>
    </message>
    <message>
        <source>Draws the clouds in the sky as heaps over their shadows.</source>
        <translation>空の雲を、その影の上に盛り上がる形で描きます。</translation>
    </message>
    <message>
        <source>How high they are, as a multiple of their size. More of the higher ones fit in the sky.</source>
        <translation>雲の大きさに対する高さの倍率です。高いほど空に多くの雲が収まります。</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>盛り上がり</translation>
    </message>
    <message>
        <source>How tall they are heaped.</source>
        <translation>雲が盛り上がる高さです。</translation>
    </message>
    <message>
        <source>Billows</source>
        <translation>もこもこ</translation>
    </message>
    <message>
        <source>How round and distinct their billows are.</source>
        <translation>雲のふくらみの丸さと明瞭さです。</translation>
    </message>
    <message>
        <source>How blurred their edges are.</source>
        <translation>縁のぼけ具合です。</translation>
    </message>
    <message>
        <source>Cupped</source>
        <translation>カップ形</translation>
    </message>
    <message>
        <source>Makes each flower a cup that faces its own way, in added layers too. Without it, they are flat.</source>
        <translation>追加したレイヤーも含め、花をそれぞれの向きを持つカップ形にします。オフでは平らです。</translation>
    </message>
    <message>
        <source>How far the petals rise around the middle.</source>
        <translation>中心のまわりで花びらが立ち上がる量。</translation>
    </message>
    <message>
        <source>Toward the sun</source>
        <translation>太陽の方へ</translation>
    </message>
    <message>
        <source>0 faces the sky, and 1 the sun.</source>
        <translation>0 で空を、1 で太陽を向きます。</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>傾きの差</translation>
    </message>
    <message>
        <source>How far each head tilts its own way.</source>
        <translation>花がそれぞれの向きに傾く量。</translation>
    </message>
    <message>
        <source>Nod</source>
        <translation>うなずき</translation>
    </message>
    <message>
        <source>How much they nod in the wind.</source>
        <translation>風で花がうなずく量。</translation>
    </message>
    <message>
        <source>Plain sprite</source>
        <translation>シンプルなスプライト</translation>
    </message>
    <message>
        <source>Puts three bold leaves on each card in place of its picture, for pixel art.</source>
        <translation>各カードの画像の代わりに、はっきりした 3 枚の葉を描きます。ピクセルアート向けです。</translation>
    </message>
    <message>
        <source>Limbs and lobes</source>
        <translation>枝と葉のかたまり</translation>
    </message>
    <message>
        <source>Grows trees with limbs and lobes. Without it, each is a ball on a pole.</source>
        <translation>枝と葉のかたまりを持つ木にします。オフでは、幹に球が載った形になります。</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>丸い木</translation>
    </message>
    <message>
        <source>The share of broad, round trees.</source>
        <translation>横に広がる丸い木の割合。</translation>
    </message>
    <message>
        <source>Conifers</source>
        <translation>針葉樹</translation>
    </message>
    <message>
        <source>The share of conifers.</source>
        <translation>針葉樹の割合。</translation>
    </message>
    <message>
        <source>Birches</source>
        <translation>シラカバ</translation>
    </message>
    <message>
        <source>The share of birches.</source>
        <translation>シラカバの割合。</translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation>低木</translation>
    </message>
    <message>
        <source>The share of bushes.</source>
        <translation>低木の割合。</translation>
    </message>
    <message>
        <source>How far trunks lean and bend.</source>
        <translation>幹が傾き、曲がる量。</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>すき間</translation>
    </message>
    <message>
        <source>Parts the lobes, so that limbs and sky show between them.</source>
        <translation>葉のかたまりを離し、間から枝と空が見えるようにします。</translation>
    </message>
    <message>
        <source>Groves</source>
        <translation>木立</translation>
    </message>
    <message>
        <source>Draws trees together into groves, each mostly of one kind.</source>
        <translation>木を集めて、ほぼ同じ種類の木立にします。</translation>
    </message>
    <message>
        <source>Needles</source>
        <translation>針葉</translation>
    </message>
    <message>
        <source>The color of the conifers, which keep it all year.</source>
        <translation>針葉樹の色。一年中変わりません。</translation>
    </message>
    <message>
        <source>Fine leaves</source>
        <translation>葉の細かさ</translation>
    </message>
    <message>
        <source>Puts more and smaller leaves on each card.</source>
        <translation>各カードの葉を小さくし、数を増やします。</translation>
    </message>
    <message>
        <source>Contact shade</source>
        <translation>接地の陰</translation>
    </message>
    <message>
        <source>A soft pool of shade at the foot of each tree, wherever the sun is.</source>
        <translation>太陽の位置にかかわらず、木の根元にできる柔らかい陰。</translation>
    </message>
    <message>
        <source>Gives the first tree this height, and a place of your choice. 0 leaves it among the others.</source>
        <translation>最初の木をこの高さにして、好きな場所に置きます。0 ではほかの木と同じです。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Its kind.</source>
        <translation>その種類。</translation>
    </message>
    <message>
        <source>Conifer</source>
        <translation>針葉樹</translation>
    </message>
    <message>
        <source>Birch</source>
        <translation>シラカバ</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>低木</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Its place along X, which runs to the right in the top-down view.</source>
        <translation>X 方向の位置。トップダウンでは右向きです。</translation>
    </message>
    <message>
        <source>Its place along Z, which runs down in the top-down view.</source>
        <translation>Z 方向の位置。トップダウンでは下向きです。</translation>
    </message>
    <message>
        <source>Picks another shape.</source>
        <translation>別の形にします。</translation>
    </message>
    <message>
        <source>How much far plants and flowers blend into the field&apos;s own color.</source>
        <translation>遠くの草花が草原の色に溶け込む度合いです。</translation>
    </message>
    <message>
        <source>Where that is complete. It starts at a third of this.</source>
        <translation>完全に溶け込む距離です。この3分の1から始まります。</translation>
    </message>
    <message>
        <source>How deep the shade inside the grass is. It rises with the density, and as the sun sinks.</source>
        <translation>草の中の陰の濃さです。密度が高いほど、太陽が低いほど上まで届きます。</translation>
    </message>
    <message>
        <source>How much each clump shades its neighbors.</source>
        <translation>株が隣の株に落とす陰の強さです。</translation>
    </message>
    <message>
        <source>Tall patches</source>
        <translation>高い草</translation>
    </message>
    <message>
        <source>The shadow that tall grass throws on short grass.</source>
        <translation>高い草が低い草に落とす影です。</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>接地</translation>
    </message>
    <message>
        <source>Darkens the ground under added layers and stones, and beside a level&apos;s walls and rocks.</source>
        <translation>追加レイヤーや石の下、レベルの壁や岩のそばの地面を暗くします。</translation>
    </message>
    <message>
        <source>How much the light is repainted.</source>
        <translation>光を塗り直す強さです。</translation>
    </message>
    <message>
        <source>How gradually one band turns into the next.</source>
        <translation>段階が次へ移り変わるなだらかさです。</translation>
    </message>
    <message>
        <source>Hues</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>The hue that is mixed in, from the deepest shade to the brightest tips.</source>
        <translation>最も深い陰から最も明るい先端まで、混ぜる色相です。</translation>
    </message>
    <message>
        <source>Hue shift</source>
        <translation>色相の量</translation>
    </message>
    <message>
        <source>How much of it is mixed in.</source>
        <translation>混ぜる量です。</translation>
    </message>
    <message>
        <source>Draws the Sky card&apos;s mountains as ranges that recede.</source>
        <translation>空カードの山を、奥へ連なる山並みとして描きます。</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>列の数</translation>
    </message>
    <message>
        <source>How many ranges there are.</source>
        <translation>山並みの列の数です。</translation>
    </message>
    <message>
        <source>Crags</source>
        <translation>険しさ</translation>
    </message>
    <message>
        <source>0 is rolling and 1 is craggy.</source>
        <translation>0はなだらか、1は険しい形です。</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>陰影</translation>
    </message>
    <message>
        <source>How much the sun models their flanks.</source>
        <translation>太陽が山腹につける陰影の強さです。</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>霧</translation>
    </message>
    <message>
        <source>Lies between the ranges.</source>
        <translation>山並みの間にかかります。</translation>
    </message>
    <message>
        <source>Picks other mountains.</source>
        <translation>別の山を選びます。</translation>
    </message>
    <message>
        <source>How many things are in the air around the camera. They are shared out by the sliders below.</source>
        <translation>カメラの周りの空中にある物の数です。下のスライダーで配分します。</translation>
    </message>
    <message>
        <source>Pollen</source>
        <translation>花粉</translation>
    </message>
    <message>
        <source>Specks that shine against the sun.</source>
        <translation>逆光で輝く粒です。</translation>
    </message>
    <message>
        <source>Petals, which skim the grass.</source>
        <translation>草の上をかすめる花びらです。</translation>
    </message>
    <message>
        <source>Leaves, which fall.</source>
        <translation>舞い落ちる葉です。</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>蛍</translation>
    </message>
    <message>
        <source>Fireflies, which hover and blink.</source>
        <translation>漂いながら明滅する蛍です。</translation>
    </message>
    <message>
        <source>Streaks</source>
        <translation>筋</translation>
    </message>
    <message>
        <source>Lines that show the wind.</source>
        <translation>風を表す線です。</translation>
    </message>
    <message>
        <source>Of all of them.</source>
        <translation>すべての粒の大きさです。</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>How often each is born again.</source>
        <translation>それぞれが生まれ直す頻度です。</translation>
    </message>
    <message>
        <source>Petal colors</source>
        <translation>花びらの色</translation>
    </message>
    <message>
        <source>Each petal is one of these.</source>
        <translation>花びらはこのうちの1色になります。</translation>
    </message>
    <message>
        <source>Leaf colors</source>
        <translation>葉の色</translation>
    </message>
    <message>
        <source>Each leaf is one of these.</source>
        <translation>葉はこのうちの1色になります。</translation>
    </message>
    <message>
        <source>Firefly color</source>
        <translation>蛍の色</translation>
    </message>
    <message>
        <source>The light of a firefly.</source>
        <translation>蛍の光です。</translation>
    </message>
    <message>
        <source>&quot;fur&quot; covers the ground with even blades. The others draw tufts on calm turf.</source>
        <translation>「毛並み」は地面を均一な草で覆います。ほかは落ち着いた芝の上に草むらを描きます。</translation>
    </message>
    <message>
        <source>Fur</source>
        <translation>毛並み</translation>
    </message>
    <message>
        <source>Cartoon</source>
        <translation>カートゥーン</translation>
    </message>
    <message>
        <source>Tuft size</source>
        <translation>草むらの大きさ</translation>
    </message>
    <message>
        <source>How tall the largest tufts are drawn.</source>
        <translation>最も大きい草むらを描く高さ。</translation>
    </message>
    <message>
        <source>How much of the turf is grown over with clumps of tufts. Tall grass has more.</source>
        <translation>芝のうち、草むらの群れに覆われる割合。背の高い草では多くなります。</translation>
    </message>
    <message>
        <source>Sprigs</source>
        <translation>小さな草</translation>
    </message>
    <message>
        <source>Small marks on the calm turf.</source>
        <translation>落ち着いた芝の上の小さな描き込み。</translation>
    </message>
    <message>
        <source>How dark the shadows of tufts and edges are.</source>
        <translation>草むらと縁の影の濃さ。</translation>
    </message>
    <message>
        <source>Silver wave</source>
        <translation>銀の波</translation>
    </message>
    <message>
        <source>How brightly a gust shows as it crosses the grass.</source>
        <translation>草の上を渡る突風の明るさ。</translation>
    </message>
    <message>
        <source>Lip</source>
        <translation>縁</translation>
    </message>
    <message>
        <source>The dark rim of the turf along paths and water.</source>
        <translation>道や水に沿った芝の暗い縁。</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>ブルーム</translation>
    </message>
    <message>
        <source>How much bright things glow onto what is darker beside them.</source>
        <translation>明るいものが隣の暗い部分へにじむ強さ。</translation>
    </message>
    <message>
        <source>Bloom from</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>How bright a thing must be to glow. White is 1.</source>
        <translation>にじみ始める明るさ。白が 1 です。</translation>
    </message>
    <message>
        <source>Bloom size</source>
        <translation>ブルーム幅</translation>
    </message>
    <message>
        <source>How far the glow reaches.</source>
        <translation>にじみが届く距離。</translation>
    </message>
    <message>
        <source>Bloom color</source>
        <translation>ブルーム色</translation>
    </message>
    <message>
        <source>Tints the glow.</source>
        <translation>にじみに色を付けます。</translation>
    </message>
    <message>
        <source>Depth blur</source>
        <translation>ぼかし</translation>
    </message>
    <message>
        <source>Depth of field: blurs what is nearer or farther than the focus. The top-down view stays sharp.</source>
        <translation>被写界深度。ピントより手前や奥をぼかします。トップダウンビューはぼけません。</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>ピント</translation>
    </message>
    <message>
        <source>The distance that is sharp. Tools &gt; Click to Focus takes it from the picture.</source>
        <translation>ピントが合う距離。ツール &gt; クリックでピント合わせ で画面から指定できます。</translation>
    </message>
    <message>
        <source>Sun shafts</source>
        <translation>光芒</translation>
    </message>
    <message>
        <source>Beams that fan out from the sun, past trees and hills. They show when the camera faces it.</source>
        <translation>太陽から木や丘の脇を抜けて広がる光の筋。カメラが太陽を向くと現れます。</translation>
    </message>
    <message>
        <source>Shaft length</source>
        <translation>光芒の長さ</translation>
    </message>
    <message>
        <source>How far across the picture the beams reach.</source>
        <translation>光の筋が画面のどこまで届くか。</translation>
    </message>
    <message>
        <source>Breaks the light into single beams, even where nothing stands in its way.</source>
        <translation>遮るものがない所でも、光を筋に分けます。</translation>
    </message>
    <message>
        <source>Shaft color</source>
        <translation>光芒の色</translation>
    </message>
    <message>
        <source>Tints the beams.</source>
        <translation>光の筋に色を付けます。</translation>
    </message>
    <message>
        <source>Overworld</source>
        <translation>フィールドマップ</translation>
    </message>
    <message>
        <source>Valley</source>
        <translation>谷</translation>
    </message>
    <message>
        <source>How high white stands in the heightmap. A file in meters sets this itself.</source>
        <translation>ハイトマップの白の高さ。メートル単位のファイルでは自動で決まります。</translation>
    </message>
    <message>
        <source>Your own blade or tuft, from a glTF, OBJ or FBX file, for the nearest grass.</source>
        <translation>最も近い草に使う、glTF・OBJ・FBX ファイルの独自の葉または株。</translation>
    </message>
    <message>
        <source>Your own picture of a tuft, or an atlas of several.</source>
        <translation>株の独自の画像、または複数を並べたアトラス。</translation>
    </message>
    <message>
        <source>Lookup table</source>
        <translation>LUT</translation>
    </message>
    <message>
        <source>A .cube file from Resolve or Photoshop, for sRGB colors.</source>
        <translation>Resolve や Photoshop の .cube ファイル（sRGB 用）。</translation>
    </message>
    <message>
        <source>Table amount</source>
        <translation>LUT の強さ</translation>
    </message>
    <message>
        <source>How much of its effect to take.</source>
        <translation>効果をどれだけ適用するか。</translation>
    </message>
    <message>
        <source>Your own picture of a plant, or an atlas of several.</source>
        <translation>植物の独自の画像、または複数を並べたアトラス。</translation>
    </message>
    <message>
        <source>Your own textured plant, from a glTF, OBJ or FBX file. Objects whose names end in LOD0, LOD1 and LOD2 are its detail levels.</source>
        <translation>glTF・OBJ・FBX ファイルの、テクスチャ付きの独自の植物。名前が LOD0、LOD1、LOD2 で終わるオブジェクトが詳細レベルになります。</translation>
    </message>
    <message>
        <source>Combine colors</source>
        <translation>色を演算</translation>
    </message>
    <message>
        <source>Multiplies or adds two colors.</source>
        <translation>2 つの色を乗算または加算します。</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Prints this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>使い方: %1</translation>
    </message>
    <message>
        <source>An argument is missing. Usage: %1</source>
        <translation>引数が足りません。使い方: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many. Usage: %2</source>
        <translation>引数「%1」が余分です。使い方: %2</translation>
    </message>
    <message>
        <source>--%1 needs a value. Usage: %2</source>
        <translation>--%1 には値が必要です。使い方: %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2, with a point for decimals</source>
        <translation>%1 から %2 までの数値 (小数点はピリオド)</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 から %2 までの整数</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>--%1 takes %2, not &quot;%3&quot;.</source>
        <translation>--%1 には「%3」ではなく、%2を指定してください。</translation>
    </message>
    <message>
        <source>No module declares %1, so its value has no effect.</source>
        <translation>%1 を宣言しているモジュールがないため、この値は効果がありません。</translation>
    </message>
    <message>
        <source>Writes a look.</source>
        <translation>ルックを書き出します。</translation>
    </message>
    <message>
        <source>Prints each fault of looks and shaders.</source>
        <translation>ルックとシェーダーの問題をすべて表示します。</translation>
    </message>
    <message>
        <source>Lists a look&apos;s parameters.</source>
        <translation>ルックのパラメーターを一覧表示します。</translation>
    </message>
    <message>
        <source>Lists the looks and presets.</source>
        <translation>ルックとプリセットを一覧表示します。</translation>
    </message>
    <message>
        <source>Prints what a palette, gradient, image or mesh reads as.</source>
        <translation>パレット、グラデーション、画像、メッシュの読み取り結果を表示します。</translation>
    </message>
    <message>
        <source>Renders a labeled sheet of looks, presets or one parameter&apos;s values.</source>
        <translation>ルック、プリセット、またはパラメーターの値を並べたラベル付きシートをレンダリングします。</translation>
    </message>
    <message>
        <source>Gives a look&apos;s grass the colors of a picture.</source>
        <translation>ルックの草の色を画像に合わせます。</translation>
    </message>
    <message>
        <source>Opens the editor for stylized grass.
LOOK is a .sward file, a built-in look&apos;s name, or a single-file fragment shader.

Commands, which need no display and have their own --help:</source>
        <translation>スタイライズされた草原のエディターを開きます。
LOOK は .sward ファイル、組み込みルックの名前、または単一ファイルのフラグメントシェーダーです。

コマンド (ディスプレイ不要。それぞれに --help があります):</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a look.</source>
        <translation>「%1」はコマンドでもルックでもありません。</translation>
    </message>
    <message>
        <source>There is no display to open the editor on. To make a picture without one, use &quot;sward render meadow -o meadow.png&quot;.</source>
        <translation>エディターを開くディスプレイがありません。ディスプレイなしで画像を作るには「sward render meadow -o meadow.png」を使ってください。</translation>
    </message>
    <message>
        <source>Try &quot;%1 --help&quot;.</source>
        <translation>「%1 --help」を試してください。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが足りません。</translation>
    </message>
    <message>
        <source>WxH, each from 1 to %1</source>
        <translation>WxH (それぞれ 1 から %1 まで)</translation>
    </message>
    <message>
        <source>The look has no camera &quot;%1&quot;. It has: %2.</source>
        <translation>ルックにカメラ「%1」はありません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>field (the default) or topdown.</source>
        <translation>field (既定) または topdown。</translation>
    </message>
    <message>
        <source>Pixels; %1x%2 by default.</source>
        <translation>ピクセル数。既定は %1x%2。</translation>
    </message>
    <message>
        <source>Seconds; 0 by default.</source>
        <translation>秒数。既定は 0。</translation>
    </message>
    <message>
        <source>low, medium (the default) or high.</source>
        <translation>low、medium (既定)、high のいずれか。</translation>
    </message>
    <message>
        <source>A debug view: %1.</source>
        <translation>デバッグ用のビュー: %1。</translation>
    </message>
    <message>
        <source>Hides a detail level, from 0 (nearest) to %1. Repeatable.</source>
        <translation>詳細レベルを非表示にします (最も近い 0 から %1 まで)。複数指定できます。</translation>
    </message>
    <message>
        <source>--hide-level takes a level from 0 to %1, not &quot;%2&quot;.</source>
        <translation>--hide-level には「%2」ではなく、0 から %1 までのレベルを指定してください。</translation>
    </message>
    <message>
        <source>The look cannot be drawn.</source>
        <translation>このルックは描画できません。</translation>
    </message>
    <message>
        <source>This is not a kind of file that Sward reads (.%1).</source>
        <translation>Sward が読み込める種類のファイルではありません (.%1)。</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>JSON で出力します。</translation>
    </message>
    <message>
        <source>sward: warning: %1</source>
        <translation>sward: 警告: %1</translation>
    </message>
    <message>
        <source>Applies a wind, color or clouds preset, by name or file. Repeatable.</source>
        <translation>風、色、雲のプリセットを名前またはファイルで適用します。複数指定できます。</translation>
    </message>
    <message>
        <source>sward: warning: %1: %2</source>
        <translation>sward: 警告: %1: %2</translation>
    </message>
    <message>
        <source>--set takes NAME=VALUE, not &quot;%1&quot;.</source>
        <translation>--set には「%1」ではなく NAME=VALUE を指定してください。</translation>
    </message>
    <message>
        <source>The look has no parameter &quot;%1&quot;. &quot;sward params LOOK&quot; lists them.</source>
        <translation>ルックにパラメーター「%1」はありません。「sward params LOOK」で一覧を表示できます。</translation>
    </message>
    <message>
        <source>The look has no parameter &quot;%1&quot;. Did you mean %2?</source>
        <translation>ルックにパラメーター「%1」はありません。%2 のことですか?</translation>
    </message>
    <message>
        <source>The name of a look must end in .sward, and &quot;%1&quot; does not.</source>
        <translation>ルックの名前は .sward で終わる必要がありますが、「%1」はそうなっていません。</translation>
    </message>
    <message>
        <source>X,Y,W,H in pixels from the top left</source>
        <translation>左上からのピクセル数で X,Y,W,H</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>暗部</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>中間</translation>
    </message>
    <message>
        <source>bright</source>
        <translation>明部</translation>
    </message>
    <message>
        <source>tone</source>
        <translation>トーン</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>render</source>
        <translation>描画</translation>
    </message>
    <message>
        <source>Oklab distance</source>
        <translation>Oklab 距離</translation>
    </message>
    <message>
        <source>The look to write.</source>
        <translation>書き出すルック。</translation>
    </message>
    <message>
        <source>The grass in the picture, in pixels; all of it by default.</source>
        <translation>画像内の草の範囲 (ピクセル)。既定は全体。</translation>
    </message>
    <message>
        <source>The region reaches outside the picture, which is %1 × %2 pixels.</source>
        <translation>範囲が画像 (%1 × %2 ピクセル) からはみ出しています。</translation>
    </message>
    <message>
        <source>sward: warning: The look&apos;s light, haze or grade keep its grass from coming closer.</source>
        <translation>sward: 警告: ルックの光、霞、グレーディングの影響で、草をこれ以上近づけられません。</translation>
    </message>
    <message>
        <source>The look to start from; meadow by default.</source>
        <translation>元にするルック。既定は meadow。</translation>
    </message>
    <message>
        <source>Also writes its modules, for editing, into OUT.shaders.</source>
        <translation>編集用にモジュールも OUT.shaders に書き出します。</translation>
    </message>
    <message>
        <source>Copies the files that it uses from elsewhere into OUT.assets.</source>
        <translation>他の場所から使っているファイルを OUT.assets にコピーします。</translation>
    </message>
    <message>
        <source>Replaces a look that is already there.</source>
        <translation>既存のルックを置き換えます。</translation>
    </message>
    <message>
        <source>The file already exists. Add --force to replace it.</source>
        <translation>ファイルはすでに存在します。置き換えるには --force を付けてください。</translation>
    </message>
    <message>
        <source>The picture to write. Its extension picks the format.</source>
        <translation>書き出す画像。形式は拡張子で決まります。</translation>
    </message>
    <message>
        <source>%1 has no range to sweep. List its values: --sweep &quot;%1=A;B;C&quot;.</source>
        <translation>%1 にはスイープする範囲がありません。値を列挙してください: --sweep &quot;%1=A;B;C&quot;</translation>
    </message>
    <message>
        <source>One cell for each preset in a list with commas. wind, color and clouds stand for all of their kind.</source>
        <translation>カンマ区切りのプリセットごとに 1 セル。wind、color、clouds はその種類のすべてを表します。</translation>
    </message>
    <message>
        <source>One cell for each value: NAME for its whole range, NAME=FROM..TO, or NAME=A,B,C.</source>
        <translation>値ごとに 1 セル。全範囲なら NAME、ほかに NAME=FROM..TO、NAME=A,B,C。</translation>
    </message>
    <message>
        <source>The cells of a sweep over a range; 6 by default.</source>
        <translation>範囲をスイープするときのセル数。既定は 6。</translation>
    </message>
    <message>
        <source>Cells in a row.</source>
        <translation>1 行のセル数。</translation>
    </message>
    <message>
        <source>A sheet shows either --presets or a --sweep.</source>
        <translation>シートに指定できるのは --presets か --sweep のどちらかです。</translation>
    </message>
    <message>
        <source>A sheet holds 1 to %1 cells, and at most %2 million pixels.</source>
        <translation>シートのセル数は 1 から %1 まで、大きさは最大 %2 メガピクセルです。</translation>
    </message>
    <message>
        <source>Also finds the code that a target cannot express: %1.</source>
        <translation>ターゲットで表現できないコードも検出します: %1。</translation>
    </message>
    <message>
        <source>Exports a look or one preset for an engine.</source>
        <translation>ルックまたはプリセットをエンジン向けにエクスポートします。</translation>
    </message>
    <message>
        <source>What to export to: %1.</source>
        <translation>エクスポート先: %1。</translation>
    </message>
    <message>
        <source>The folder to write.</source>
        <translation>書き出すフォルダー。</translation>
    </message>
    <message>
        <source>Exports just the function of wind, color or clouds. LOOK may also be such a preset.</source>
        <translation>wind、color、clouds の関数だけをエクスポートします。LOOK にはそのプリセットも指定できます。</translation>
    </message>
    <message>
        <source>Replaces files that Sward did not write, or that have changed since.</source>
        <translation>Sward が書いていないファイルや、その後変更されたファイルも置き換えます。</translation>
    </message>
    <message>
        <source>a folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>sward: note: The export packs %1, from outside the look&apos;s folder.</source>
        <translation>sward: 注意: ルックのフォルダーの外にある %1 をエクスポートに含めます。</translation>
    </message>
    <message>
        <source>sward: not carried: %1</source>
        <translation>sward: 引き継がれない内容: %1</translation>
    </message>
    <message>
        <source>Nothing was exported, because Sward did not write these files, or they have changed since. Add --force to replace them, or choose another folder.</source>
        <translation>これらのファイルは Sward が書いたものではないか、その後変更されているため、エクスポートしませんでした。--force を付けて置き換えるか、別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 が失敗しました: %2</translation>
    </message>
    <message>
        <source>%1 must print a time in milliseconds, and nothing else.</source>
        <translation>%1 はミリ秒単位の時間だけを出力する必要があります。</translation>
    </message>
    <message>
        <source>all, or a list from %1</source>
        <translation>all、または %1 から選んだリスト</translation>
    </message>
    <message>
        <source>The part &quot;%1&quot; needs a look, not a single-file shader.</source>
        <translation>項目「%1」には、単一ファイルのシェーダーではなくルックが必要です。</translation>
    </message>
    <message>
        <source>The part &quot;%1&quot; opens the editor, and there is no display. Run it under xvfb-run.</source>
        <translation>項目「%1」はエディターを開きますが、ディスプレイがありません。xvfb-run で実行してください。</translation>
    </message>
    <message>
        <source>What to measure: frame (the default), all, or a list from %1.</source>
        <translation>測定する項目: frame (既定)、all、または %1 から選んだリスト。</translation>
    </message>
    <message>
        <source>A program that prints the milliseconds to state times in.</source>
        <translation>時間の基準にするミリ秒数を出力するプログラム。</translation>
    </message>
    <message>
        <source>Frames to take each median of; 11 by default.</source>
        <translation>中央値を求めるフレーム数。既定は 11 です。</translation>
    </message>
    <message>
        <source>Edits that the part &quot;memory&quot; makes; 1000 by default.</source>
        <translation>項目「memory」で行う編集の回数。既定は 1000 です。</translation>
    </message>
    <message>
        <source>Renders a picture, numbered frames, a GIF or an MP4.</source>
        <translation>画像、連番フレーム、GIF、MP4 をレンダリングします。</translation>
    </message>
    <message>
        <source>Measures how fast Sward draws and answers.</source>
        <translation>Sward の描画と応答の速さを測定します。</translation>
    </message>
    <message>
        <source>Forces the OpenGL 3.3 or 4.3 path. Both draw the same picture.</source>
        <translation>OpenGL 3.3 または 4.3 の描画方式を強制します。どちらも同じ絵になります。</translation>
    </message>
    <message>
        <source>With --loop 0, a movie needs --frames.</source>
        <translation>--loop 0 の場合、動画には --frames が必要です。</translation>
    </message>
    <message>
        <source>The picture, GIF or MP4 to write. Its extension picks the format.</source>
        <translation>書き出す画像、GIF、MP4。形式は拡張子で決まります。</translation>
    </message>
    <message>
        <source>Renders N frames: a movie&apos;s, or numbered from 0 by %04d in OUT.</source>
        <translation>N フレームをレンダリングします。動画にするか、OUT の %04d に 0 からの番号を入れます。</translation>
    </message>
    <message>
        <source>Frames a second; 30 by default, and 25 for a GIF.</source>
        <translation>毎秒のフレーム数。既定は 30、GIF では 25 です。</translation>
    </message>
    <message>
        <source>Renders one seamless loop of S seconds.</source>
        <translation>S 秒の継ぎ目のないループをレンダリングします。</translation>
    </message>
    <message>
        <source>With --frames or --loop, OUT needs %04d where the frame&apos;s number goes.</source>
        <translation>--frames または --loop を使う場合、OUT のフレーム番号の位置に %04d が必要です。</translation>
    </message>
    <message>
        <source>A GIF takes at most %1 frames a second.</source>
        <translation>GIF は毎秒 %1 フレームまでです。</translation>
    </message>
    <message>
        <source>Rendering: %1%</source>
        <translation>レンダリング中: %1%</translation>
    </message>
    <message>
        <source>sward: warning: %1 held other work, which is kept as %2.</source>
        <translation>sward: 警告: %1 には別の作業内容があったため、%2 として残しました。</translation>
    </message>
    <message>
        <source>The preset &quot;%1&quot; has wires, so an engine cannot blend to it.</source>
        <translation>プリセット「%1」にはワイヤーがあるため、エンジンではブレンドできません。</translation>
    </message>
    <message>
        <source>sward: note: These presets of your own have shipped: %1. Add --presets built-in to keep them out.</source>
        <translation>sward: 注: 次の自作プリセットを同梱しました: %1。除くには --presets built-in を付けてください。</translation>
    </message>
    <message>
        <source>--%1 is for a whole look, and not for a preset alone.</source>
        <translation>--%1 はルック全体用で、プリセット単体には使えません。</translation>
    </message>
    <message>
        <source>The target %1 cannot take --%2. These can: %3.</source>
        <translation>ターゲット %1 は --%2 に対応していません。対応しているのは %3 です。</translation>
    </message>
    <message>
        <source>The presets that ship: names with commas between them, built-in, none, or all (the default).</source>
        <translation>同梱するプリセット: カンマ区切りの名前、built-in、none、または all（既定）。</translation>
    </message>
    <message>
        <source>The most triangles of plants and trees: a number, or one of %1.</source>
        <translation>植物と木の三角形の上限: 数値、または %1 のいずれか。</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2, or one of %3</source>
        <translation>%1 から %2 の整数、または %3 のいずれか</translation>
    </message>
    <message>
        <source>The look has no layer &quot;%1&quot;. It has: %2.</source>
        <translation>このルックにレイヤー &quot;%1&quot; はありません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>With --debug growth, shows only that layer: an added one&apos;s id, or blades.</source>
        <translation>--debug growth で、そのレイヤーだけを表示します。追加したレイヤーの ID、または blades を指定します。</translation>
    </message>
    <message>
        <source>--layer goes with --debug growth.</source>
        <translation>--layer は --debug growth と一緒に使います。</translation>
    </message>
    <message>
        <source>Adds a layer of a species, by name or file. Repeatable.</source>
        <translation>名前またはファイルで指定した品種のレイヤーを追加します。複数回指定できます。</translation>
    </message>
    <message>
        <source>Sets a parameter, after the presets and species. VALUE may be a file. Repeatable.</source>
        <translation>プリセットと品種の後にパラメーターを設定します。VALUE にはファイルも指定できます。複数回指定できます。</translation>
    </message>
    <message>
        <source>default, ground, overview, closeup, topdown, fly-through, or one saved in the look.</source>
        <translation>default、ground、overview、closeup、topdown、fly-through、またはルックに保存したカメラ。</translation>
    </message>
    <message>
        <source>The fly-through has more than %L1 frames. Give --frames, or a lower --fps.</source>
        <translation>フライスルーが %L1 フレームを超えます。--frames を指定するか、--fps を下げてください。</translation>
    </message>
    <message>
        <source>Refines edges and shadows with N samples. The paused window takes %1.</source>
        <translation>N 個のサンプルで輪郭と影を仕上げます。一時停止中のウィンドウは %1 個です。</translation>
    </message>
    <message>
        <source>Leaves out the sky, the ground and the lens, in PNG, WebP, TIFF or EXR.</source>
        <translation>空、地面、レンズを省きます。PNG、WebP、TIFF、EXR で使えます。</translation>
    </message>
    <message>
        <source>--transparent does not go with --debug.</source>
        <translation>--transparent は --debug と一緒に使えません。</translation>
    </message>
    <message>
        <source>sward: warning: %1 does nothing until %2=true.</source>
        <translation>sward: 警告: %1 は %2=true にするまで効果がありません。</translation>
    </message>
    <message>
        <source>Where on the field textures are baked, in meters; 0,0 by default.</source>
        <translation>テクスチャをベイクするフィールド上の位置（メートル）。既定は 0,0。</translation>
    </message>
    <message>
        <source>The side of the ground&apos;s tile in meters; %1 by default.</source>
        <translation>地面タイルの一辺（メートル）。既定は %1。</translation>
    </message>
    <message>
        <source>The side of the ground&apos;s tile in pixels; %1 by default.</source>
        <translation>地面タイルの一辺（ピクセル）。既定は %1。</translation>
    </message>
    <message>
        <source>two numbers from -%1 to %1, such as 20,-12.5</source>
        <translation>-%1 から %1 までの 2 つの数値（例: 20,-12.5）</translation>
    </message>
    <message>
        <source>sward: note: %1</source>
        <translation>sward: 注: %1</translation>
    </message>
    <message>
        <source>Shows that node&apos;s output on the field.</source>
        <translation>そのノードの出力をフィールドに表示します。</translation>
    </message>
    <message>
        <source>--node does not go with --debug.</source>
        <translation>--node は --debug と一緒には使えません。</translation>
    </message>
    <message>
        <source>The look has no node &quot;%1&quot;.</source>
        <translation>このルックにノード「%1」はありません。</translation>
    </message>
    <message>
        <source>Reads the file for this use: %1.</source>
        <translation>ファイルを次の用途で読み込みます: %1。</translation>
    </message>
    <message>
        <source>Decides one of the choices of how it is read. Repeatable.</source>
        <translation>読み込み方の選択肢を 1 つ指定します。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>%1.%2 says how a file is read, and %1 has none.</source>
        <translation>%1.%2 はファイルの読み込み方を指定しますが、%1 にファイルがありません。</translation>
    </message>
    <message>
        <source>Grass in hues that the picture lacks: %1%</source>
        <translation>画像にない色相の草: %1%</translation>
    </message>
    <message>
        <source>Checks the graphics driver on the built-in looks, for a bug report.</source>
        <translation>バグ報告用に、組み込みのルックでグラフィックスドライバーを検査します。</translation>
    </message>
    <message>
        <source>Only built-in looks have a known picture, and &quot;%1&quot; is not one of them: %2.</source>
        <translation>基準の画像があるのは組み込みのルックだけで、&quot;%1&quot; はそのどれでもありません: %2。</translation>
    </message>
</context>
<context>
    <name>ColorMatcher</name>
    <message>
        <source>A single-file shader has no grass to match.</source>
        <translation>単一ファイルのシェーダーには、色を合わせる草がありません。</translation>
    </message>
    <message>
        <source>Also changed: %1.</source>
        <translation>ほかに変更したカード: %1。</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>@node needs a title, as in @node Wind.</source>
        <translation>@node には、@node Wind のようにタイトルが必要です。</translation>
    </message>
    <message>
        <source>Only @feeds(Card, Card) can follow a @node.</source>
        <translation>@node の後に書けるのは @feeds(カード, カード) だけです。</translation>
    </message>
    <message>
        <source>“%1” drives a phase, so it cannot be a @field.</source>
        <translation>「%1」は位相を動かすため、@field にはできません。</translation>
    </message>
    <message>
        <source>There is no float parameter “%1” to drive this phase.</source>
        <translation>この位相を動かす float パラメーター「%1」がありません。</translation>
    </message>
    <message>
        <source>There is no parameter “%1”.</source>
        <translation>パラメーター「%1」はありません。</translation>
    </message>
    <message>
        <source>“%1” has no choice “%2”.</source>
        <translation>「%1」に選択肢「%2」はありません。</translation>
    </message>
    <message>
        <source>There is no card “%1” to feed.</source>
        <translation>接続先のカード「%1」がありません。</translation>
    </message>
    <message>
        <source>There is no role “%1”. These are the roles: %2.</source>
        <translation>「%1」というロールはありません。ロールは次のとおりです: %2。</translation>
    </message>
    <message>
        <source>The role “%1” goes with the type %2, not %3.</source>
        <translation>ロール「%1」は %3 ではなく %2 型に付けます。</translation>
    </message>
    <message>
        <source>The role “%1” is given twice: “%2” has it too, in %3, line %4.</source>
        <translation>ロール「%1」が重複しています。%3 の %4 行目の「%2」にも付いています。</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Replace “%1”?</source>
        <translation>「%1」を置き換えますか?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>These files in “%1” hold other work. Replace them?</source>
        <translation>「%1」内の次のファイルには別の作業内容があります。置き換えますか?</translation>
    </message>
    <message>
        <source>Each is then kept as a .bak file beside it.</source>
        <translation>元のファイルは同じ場所に .bak ファイルとして残ります。</translation>
    </message>
    <message>
        <source>Kept %1</source>
        <translation>%1 を残しました</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>%1 cannot be drawn: %2</source>
        <translation>%1 を描画できません: %2</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>WRONG</source>
        <translation>異常</translation>
    </message>
    <message>
        <source>look</source>
        <translation>ルック</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>差</translation>
    </message>
    <message>
        <source>at worst</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>first, ms</source>
        <translation>初回 ms</translation>
    </message>
    <message>
        <source>frame, ms</source>
        <translation>フレーム ms</translation>
    </message>
    <message>
        <source>Drawn with the OpenGL %1 path.</source>
        <translation>OpenGL %1 の経路で描画しました。</translation>
    </message>
    <message>
        <source>This driver draws on the processor, which is slow. If the computer has a graphics card, install that card’s driver.</source>
        <translation>このドライバーは CPU で描画するため低速です。グラフィックスカードがある場合は、そのドライバーをインストールしてください。</translation>
    </message>
    <message>
        <source>Every look is drawn as it should be.</source>
        <translation>すべてのルックが正しく描画されます。</translation>
    </message>
    <message>
        <source>Looks that are not drawn as they should be: %1. Updating the driver may help. Please put this text into a bug report.</source>
        <translation>正しく描画されないルック: %1。ドライバーの更新で直ることがあります。このテキストをバグ報告に貼り付けてください。</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>A fault in Sward itself, not in your files: %1</source>
        <translation>ファイルではなく Sward 自体の不具合です: %1</translation>
    </message>
    <message>
        <source>A problem with this computer, not with your files: %1</source>
        <translation>ファイルではなくこのコンピューターの問題です: %1</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>This is a file, and an export needs a folder.</source>
        <translation>これはファイルです。エクスポートにはフォルダーが必要です。</translation>
    </message>
    <message>
        <source>There is no target &quot;%1&quot;. The targets are %2.</source>
        <translation>ターゲット「%1」はありません。ターゲットは %2 です。</translation>
    </message>
    <message>
        <source>A single-file shader has no grass to export. Use the file as it is.</source>
        <translation>単一ファイルのシェーダーには、エクスポートする草がありません。ファイルをそのまま使ってください。</translation>
    </message>
    <message>
        <source>The target %1 takes only whole looks.</source>
        <translation>ターゲット %1 にエクスポートできるのはルック全体だけです。</translation>
    </message>
    <message>
        <source>The plain library, ready shaders and the values as JSON, for an engine of your own.</source>
        <translation>自作エンジン向けの、ライブラリ、すぐ使えるシェーダー、JSON 形式の値。</translation>
    </message>
    <message>
        <source>Under Sward&apos;s own light, hills and trees cast no shadows.</source>
        <translation>Sward のライティングを使う場合、丘と木は影を落としません。</translation>
    </message>
    <message>
        <source>Pixel art&apos;s coarse pixels, palette and outlines are left to the engine.</source>
        <translation>ピクセルアートの粗いピクセル、パレット、輪郭線はエンジン側で処理してください。</translation>
    </message>
    <message>
        <source>glTF holds no shaders: color and light are baked, and nothing moves or can be tweaked.</source>
        <translation>glTF にシェーダーは入りません。色とライティングはベイクされ、動きも調整もできません。</translation>
    </message>
    <message>
        <source>The patch is the middle %1 m of the field, with no trees, walkers, sky, haze or shadows.</source>
        <translation>区画はフィールド中央の %1 m で、木、歩行者、空、霞、影は含みません。</translation>
    </message>
    <message>
        <source>A mesh cannot turn to the camera, so billboards become crossed cards.</source>
        <translation>メッシュはカメラの方を向けないため、ビルボードはクロスしたカードになります。</translation>
    </message>
    <message>
        <source>Your own blade is in the nearest blade and clump, but not in the patch.</source>
        <translation>自作の草メッシュは最も近い草と株に使われますが、区画には使われません。</translation>
    </message>
    <message>
        <source>Blades and clumps at each detail level and a patch of field, as meshes with baked color.</source>
        <translation>各詳細度の草と株、フィールドの区画を、色をベイクしたメッシュとして書き出します。</translation>
    </message>
    <message>
        <source>Godot has only square matrices.</source>
        <translation>Godot には正方行列しかありません。</translation>
    </message>
    <message>
        <source>An export to Godot takes no arrays of images.</source>
        <translation>Godot へのエクスポートでは画像の配列を使えません。</translation>
    </message>
    <message>
        <source>Godot cannot keep an image in a struct. Pass it as an argument.</source>
        <translation>Godot では構造体に画像を入れられません。引数として渡してください。</translation>
    </message>
    <message>
        <source>Calls are nested too deeply to export.</source>
        <translation>呼び出しの入れ子が深すぎて、エクスポートできません。</translation>
    </message>
    <message>
        <source>Godot needs this assignment as a statement of its own.</source>
        <translation>Godot では、この代入を独立した文にする必要があります。</translation>
    </message>
    <message>
        <source>Godot has no %1 for matrices.</source>
        <translation>Godot に %1 はありません。代わりに座標へオフセットを加えてください。</translation>
    </message>
    <message>
        <source>Godot needs a body for &apos;%1&apos;.</source>
        <translation>Godot では &apos;%1&apos; の本体が必要です。</translation>
    </message>
    <message>
        <source>Godot needs a number here, or plain arithmetic on constants.</source>
        <translation>Godot では、ここに数値か定数の単純な計算が必要です。</translation>
    </message>
    <message>
        <source>Godot cannot split a value that also changes a variable. Store it first.</source>
        <translation>Godot では、変数も変更する値を分解できません。先に変数へ保存してください。</translation>
    </message>
    <message>
        <source>Godot has no comma inside an expression. Make two statements of it.</source>
        <translation>Godot では式の中でカンマを使えません。2 つの文に分けてください。</translation>
    </message>
    <message>
        <source>Godot cannot compare whole arrays or structs. Compare their parts.</source>
        <translation>Godot では配列や構造体を丸ごと比較できません。要素ごとに比較してください。</translation>
    </message>
    <message>
        <source>Godot has no %1. Add the offset to the coordinates instead.</source>
        <translation>Godot に %1 はありません。代わりに座標へオフセットを加えてください。</translation>
    </message>
    <message>
        <source>Godot has no &apos;continue&apos; inside a switch. Use &apos;if&apos; instead.</source>
        <translation>Godot では switch の中で &apos;continue&apos; を使えません。代わりに &apos;if&apos; を使ってください。</translation>
    </message>
    <message>
        <source>A grass node for your own meshes, with its shaders, its material and a demo project.</source>
        <translation>自分のメッシュに使える草ノードと、そのシェーダー、マテリアル、デモプロジェクト。</translation>
    </message>
    <message>
        <source>HLSL has no %1. Write it with log and sqrt.</source>
        <translation>HLSL に %1 はありません。log と sqrt で書いてください。</translation>
    </message>
    <message>
        <source>The look has no HLSL form: %1</source>
        <translation>このルックは HLSL に変換できません: %1</translation>
    </message>
    <message>
        <source>Only the top-down view is carried, and its values become constants.</source>
        <translation>トップダウンビューだけが書き出され、値は定数になります。</translation>
    </message>
    <message>
        <source>Trees, walkers and their trails are left out.</source>
        <translation>木、歩行者、その通り跡は含まれません。</translation>
    </message>
    <message>
        <source>Shadertoy takes no files, so %1 is reduced to %2 by %2 pixels at most.</source>
        <translation>Shadertoy ではファイルを使えないため、%1 は最大 %2 × %2 ピクセルに縮小されます。</translation>
    </message>
    <message>
        <source>On Shadertoy, values are constants, and images are tables that only texture, textureLod, texelFetch and textureSize can read: %1</source>
        <translation>Shadertoy では値は定数になり、画像は texture、textureLod、texelFetch、textureSize だけが読める表になります: %1</translation>
    </message>
    <message>
        <source>%1 reads a uniform that has no value to bake in for Shadertoy.</source>
        <translation>%1 は、Shadertoy 用に埋め込む値のない uniform を読んでいます。</translation>
    </message>
    <message>
        <source>The top-down shader as one file to paste, with its values baked in.</source>
        <translation>値を埋め込んだトップダウンシェーダーを、貼り付け用の 1 ファイルにします。</translation>
    </message>
    <message>
        <source>Exports run this code for each vertex, where it does not compile: %1</source>
        <translation>エクスポートではこのコードを頂点ごとに実行しますが、そこではコンパイルできません: %1</translation>
    </message>
    <message>
        <source>These are pictures: no shader, mesh or parameter comes with them.</source>
        <translation>書き出されるのは画像だけで、シェーダー、メッシュ、パラメーターは含まれません。</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>A tiling ground, looping wind and cloud maps, gradient strips and a card atlas, for any engine.</source>
        <translation>タイル状の地面、ループする風と雲のマップ、グラデーションの帯、カードのアトラス。どのエンジンでも使えます。</translation>
    </message>
    <message>
        <source>A module that grows the grass on your own meshes, and a demo page.</source>
        <translation>自分のメッシュに草を生やすモジュールと、デモページ。</translation>
    </message>
    <message>
        <source>Under Unity&apos;s light, only the sun and the ambient light reach the grass.</source>
        <translation>Unity のライティングを使う場合、草に当たるのは太陽光と環境光だけです。</translation>
    </message>
    <message>
        <source>URP shaders, materials, a demo scene, and a component that grows the grass on any mesh or Terrain.</source>
        <translation>URP シェーダー、マテリアル、デモシーンと、任意のメッシュや Terrain に草を生やすコンポーネント。</translation>
    </message>
    <message>
        <source>Presets do not blend at run time, and the field jumps when a speed changes.</source>
        <translation>実行時にプリセットはブレンドできず、速度を変えるとフィールドの動きが飛びます。</translation>
    </message>
    <message>
        <source>Grass does not take the color of a level&apos;s ground.</source>
        <translation>草はレベルの地面の色を取り込みません。</translation>
    </message>
    <message>
        <source>Plants and trees cast no shadows, and ray tracing does not see them.</source>
        <translation>植物と木は影を落とさず、レイトレーシングにも映りません。</translation>
    </message>
    <message>
        <source>Detail suits the look&apos;s own camera, and does not follow a zoom.</source>
        <translation>詳細度はルックのカメラに合わせてあり、ズームには追従しません。</translation>
    </message>
    <message>
        <source>Includes for Custom nodes, and an editor script that builds the material and scatters the grass.</source>
        <translation>Custom ノード用のインクルードと、マテリアルを作って草を配置するエディタースクリプト。</translation>
    </message>
    <message>
        <source>Only the top-down view is drawn: no sky, cards, meshes or trees.</source>
        <translation>トップダウンのみ描画されます。空、草カード、メッシュ、木はありません。</translation>
    </message>
    <message>
        <source>The top-down shader as a node that fills polygons, sprites and tiles, with a demo project.</source>
        <translation>ポリゴン、スプライト、タイルを塗るノードとしてのトップダウンシェーダーと、デモプロジェクト。</translation>
    </message>
    <message>
        <source>Pixel art leaves a game&apos;s transparent objects as they are.</source>
        <translation>ピクセルアートは、ゲームの半透明オブジェクトには適用されません。</translation>
    </message>
    <message>
        <source>A Blueprint has slots for eight bodies, four blasts and two winds at a time. It cannot ask for the grass&apos;s height or the wind, nor save its cuts.</source>
        <translation>ブループリントで同時に使えるのは、ボディ 8、爆風 4、風 2 までです。草の高さや風の問い合わせ、刈り跡の保存はできません。</translation>
    </message>
    <message>
        <source>The walkers are left out.</source>
        <translation>歩行者は含まれません。</translation>
    </message>
    <message>
        <source>%1 holds the export of “%2”.</source>
        <translation>%1 には「%2」のエクスポートがあります。</translation>
    </message>
    <message>
        <source>The shader “%1” would read %2 textures, and an engine may have only %3. Hide a layer, or clear some of these images: %4.</source>
        <translation>シェーダー「%1」は %2 枚のテクスチャを読みますが、エンジンでは %3 枚までしか使えないことがあります。レイヤーを非表示にするか、次の画像をいくつか外してください: %4。</translation>
    </message>
    <message>
        <source>Layers that are hidden, left out by solo or empty are not exported: %1.</source>
        <translation>非表示、ソロで除外、または空のレイヤーはエクスポートされません: %1。</translation>
    </message>
    <message>
        <source>A layer is solo, so the look&apos;s own blades, cards and flowers are not drawn.</source>
        <translation>ソロのレイヤーがあるため、ルック本来の草、カード、花は描かれません。</translation>
    </message>
    <message>
        <source>Water is drawn as a part of the ground, so it does not hide what wades in it.</source>
        <translation>水は地面の一部として描かれるため、水に入ったものは隠れません。</translation>
    </message>
    <message>
        <source>The shaders that need no maps read more textures than the 16 that every driver has. Use the mapped ones.</source>
        <translation>マップを使わないシェーダーは、どのドライバーでも使える 16 枚を超えるテクスチャを読みます。マップを使うほうを使ってください。</translation>
    </message>
    <message>
        <source>Water is a flat part of the ground, with its color baked.</source>
        <translation>水は地面の平らな部分になり、色はベイクされます。</translation>
    </message>
    <message>
        <source>To stay within %L1 vertices, the patch has only some of the plants of %2.</source>
        <translation>頂点数を %L1 以内に収めるため、パッチには %2 の植物の一部だけが入ります。</translation>
    </message>
    <message>
        <source>The marks of added layers do not cover a character&apos;s feet.</source>
        <translation>追加したレイヤーのマークはキャラクターの足元を隠しません。</translation>
    </message>
    <message>
        <source>Paths, rivers and sculpting are left out.</source>
        <translation>小道、川、スカルプトは含まれません。</translation>
    </message>
    <message>
        <source>The level stays behind, and the export has the rolling ground in its place. In an engine, give the grass your level&apos;s meshes and obstacles.</source>
        <translation>レベルは書き出されず、代わりに起伏のある地面が入ります。エンジン側で、レベルのメッシュと障害物を草に指定してください。</translation>
    </message>
    <message>
        <source>Sward has moved the level by %1, %2, %3 m. Painted maps, paths and altitudes fit it only there.</source>
        <translation>Sward はレベルを %1, %2, %3 m 移動しました。ペイントしたマップ、小道、標高はその位置でのみ一致します。</translation>
    </message>
    <message>
        <source>The lens&apos;s bloom, depth of field and sun shafts are left to the engine.</source>
        <translation>レンズのブルーム、被写界深度、光芒はエンジン側で処理してください。</translation>
    </message>
    <message>
        <source>What drifts in the air is left to the engine&apos;s particles.</source>
        <translation>空中を漂う物はエンジンのパーティクルに任されます。</translation>
    </message>
    <message>
        <source>Camera keys are not exported.</source>
        <translation>カメラキーはエクスポートされません。</translation>
    </message>
    <message>
        <source>A game blends only values, so these presets ship without their code and effects: %1.</source>
        <translation>ゲームでブレンドできるのは値だけのため、次のプリセットはコードとエフェクトなしで同梱されます: %1。</translation>
    </message>
    <message>
        <source>patch.glb, %L1 m a side</source>
        <translation>patch.glb、一辺 %L1 m</translation>
    </message>
    <message>
        <source>The lookup table is reduced to %1 steps a side.</source>
        <translation>LUT は 1 辺 %1 段階に縮小されます。</translation>
    </message>
    <message>
        <source>The pixel style needs one texel for each of its pixels, so the ground spans %L1 m.</source>
        <translation>ピクセルスタイルは 1 ピクセルに 1 テクセルを使うため、地面の範囲は %L1 m になります。</translation>
    </message>
    <message>
        <source>ground.png, which repeats every %L1 m</source>
        <translation>ground.png、%L1 m ごとに繰り返し</translation>
    </message>
    <message>
        <source>Each map repeats one square of the field, so whatever varies beyond that is lost.</source>
        <translation>各マップはフィールドの 1 区画を繰り返すため、その外側の変化は失われます。</translation>
    </message>
    <message>
        <source>The grass takes no notice of paint, water, paths, soil, sand or rock.</source>
        <translation>草はペイント、水、小道、土、砂、岩の影響を受けません。</translation>
    </message>
    <message>
        <source>Wires, layers and your own code still follow the land, so a slope or a bank in the square repeats with it. Choose an even place.</source>
        <translation>ワイヤー、レイヤー、自作のコードは地形に従うため、区画内の斜面や岸も一緒に繰り返されます。平らな場所を選んでください。</translation>
    </message>
    <message>
        <source>The cards show only the first plant of your atlas.</source>
        <translation>草カードにはアトラスの最初の植物だけが表示されます。</translation>
    </message>
    <message>
        <source>Changing the layers&apos; order, forms and other menus in the engine, or how many parts and leaves their plants have. They are exported as they are now.</source>
        <translation>レイヤーの順序、形、その他のメニューや、植物のパーツと葉の数のエンジン内での変更。現在の状態で書き出されます。</translation>
    </message>
    <message>
        <source>Changing images, wires, the card mode and the pictures on cards and leaves in the engine. They are exported as they are now.</source>
        <translation>画像、ワイヤー、カードモード、カードと葉の絵のエンジン内での変更。現在の状態で書き出されます。</translation>
    </message>
    <message>
        <source>Changing images and wires in the engine. They are exported as they are now.</source>
        <translation>画像とワイヤーのエンジン内での変更。現在の状態で書き出されます。</translation>
    </message>
    <message>
        <source>Changing gradients, curves and palettes in the engine. They are exported as they are now.</source>
        <translation>グラデーション、カーブ、パレットのエンジン内での変更。現在の状態で書き出されます。</translation>
    </message>
    <message>
        <source>A game asks for a preset by its name, and cannot tell those of one name apart: %1.</source>
        <translation>ゲームはプリセットを名前で指定するため、同じ名前のものを区別できません: %1。</translation>
    </message>
    <message>
        <source>The ground is lit as if it were level, in still air, with no trails, shadows or haze, and without the Pixel art card.</source>
        <translation>地面は平らで無風として照らされます。通り跡、影、霞、「ピクセルアート」カードは含みません。</translation>
    </message>
    <message>
        <source>A game keeps the look&apos;s pictures, so these presets ship without their own: %1.</source>
        <translation>ゲームではルックの画像がそのまま使われるため、次のプリセットは自身の画像なしで同梱されます: %1。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>ファイルを書き込めません: %1。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>ファイルが見つかりません。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>これはファイルではなく、フォルダーかデバイスです。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>ファイルが上限の %1 MB を超えています。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>ファイルを読み込めません: %1。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the file itself. Run &quot;git lfs pull&quot;.</source>
        <translation>これはファイル本体ではなく Git LFS のポインターです。「git lfs pull」を実行してください。</translation>
    </message>
    <message>
        <source>This is a binary file, not text.</source>
        <translation>これはテキストではなくバイナリファイルです。</translation>
    </message>
    <message>
        <source>a segment of 13 or 15 numbers</source>
        <translation>13 個または 15 個の数値からなるセグメント</translation>
    </message>
    <message>
        <source>positions that rise from 0 to 1</source>
        <translation>0 から 1 へ増えていく位置</translation>
    </message>
    <message>
        <source>a blend from 0 to 5 and a coloring from 0 to 2</source>
        <translation>0 から 5 のブレンド方式と 0 から 2 の着色方式</translation>
    </message>
    <message>
        <source>The gradient has no segments.</source>
        <translation>グラデーションにセグメントがありません。</translation>
    </message>
    <message>
        <source>the number of segments that follow, which is %1</source>
        <translation>後に続くセグメントの数 (%1)</translation>
    </message>
    <message>
        <source>The image is %1 × %2 pixels, and the limit is %3 a side.</source>
        <translation>画像は %1 × %2 ピクセルですが、上限は 1 辺 %3 です。</translation>
    </message>
    <message>
        <source>The image is damaged, cut short or of a kind that cannot be read (%1).</source>
        <translation>画像が壊れているか、途中で切れているか、読み込めない種類です (%1)。</translation>
    </message>
    <message>
        <source>This is not an image that Sward reads (.%1).</source>
        <translation>Sward が読み込める画像ではありません (.%1)。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>The extension must name an image format: %1.</source>
        <translation>拡張子は画像形式のものにしてください: %1。</translation>
    </message>
    <message>
        <source>red, green and blue, each from 0 to 255</source>
        <translation>赤、緑、青 (それぞれ 0 から 255)</translation>
    </message>
    <message>
        <source>the number of colors that follow, which is %1</source>
        <translation>後に続く色の数 (%1)</translation>
    </message>
    <message>
        <source>The palette has no colors.</source>
        <translation>パレットに色がありません。</translation>
    </message>
    <message>
        <source>The file has more than %1 colors, too many for a palette.</source>
        <translation>ファイルの色が %1 色を超えており、パレットには多すぎます。</translation>
    </message>
    <message>
        <source>This is an Aseprite sprite. Save its palette as .gpl, and use that.</source>
        <translation>これは Aseprite のスプライトです。パレットを .gpl で保存して、それを使ってください。</translation>
    </message>
    <message>
        <source>This is not an Adobe Swatch Exchange palette.</source>
        <translation>Adobe Swatch Exchange のパレットではありません。</translation>
    </message>
    <message>
        <source>The file is cut short in block %1 of %2.</source>
        <translation>ファイルが %2 個中 %1 番目のブロックで切れています。</translation>
    </message>
    <message>
        <source>Swatch %1 is damaged.</source>
        <translation>スウォッチ %1 が壊れています。</translation>
    </message>
    <message>
        <source>Expected %1, but found &quot;%2&quot;.</source>
        <translation>%1が必要ですが、「%2」がありました。</translation>
    </message>
    <message>
        <source>The palette has %1 colors, and a look takes at most %2.</source>
        <translation>パレットは %1 色ですが、ルックで使えるのは最大 %2 色です。</translation>
    </message>
    <message>
        <source>Its data lies outside its folder, in %1. Export it as .glb.</source>
        <translation>データがフォルダーの外 (%1) にあります。.glb でエクスポートしてください。</translation>
    </message>
    <message>
        <source>This is a JSON list, not a look or a preset.</source>
        <translation>これは JSON のリストで、ルックでもプリセットでもありません。</translation>
    </message>
    <message>
        <source>The file holds an unresolved merge conflict.</source>
        <translation>ファイルに未解決のマージ競合があります。</translation>
    </message>
    <message>
        <source>The file ends too early: it is cut short, or a closing brace is missing.</source>
        <translation>ファイルの終わりが早すぎます。途中で切れているか、閉じ波かっこがありません。</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>正しい JSON ではありません: %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already given on line %2. Remove one of the two.</source>
        <translation>「%1」は %2 行目ですでに指定されています。どちらかを削除してください。</translation>
    </message>
    <message>
        <source>There is no such file, and no such built-in look. The built-in looks are: %1.</source>
        <translation>そのようなファイルも組み込みルックもありません。組み込みルック: %1。</translation>
    </message>
    <message>
        <source>This is a %1 preset, not a look. Apply it to a look instead.</source>
        <translation>これはルックではなく %1 プリセットです。ルックに適用してください。</translation>
    </message>
    <message>
        <source>A look is saved as a .sward file.</source>
        <translation>ルックは .sward ファイルとして保存します。</translation>
    </message>
    <message>
        <source>A look may have at most %1 GLSL files.</source>
        <translation>ルックの GLSL ファイルは最大 %1 個です。</translation>
    </message>
    <message>
        <source>%1 needs %2, which is missing.</source>
        <translation>%1 に必要な %2 がありません。</translation>
    </message>
    <message>
        <source>The node %1 needs the operator %2, which this look does not have.</source>
        <translation>ノード %1 にはオペレーター %2 が必要ですが、このルックにはありません。</translation>
    </message>
    <message>
        <source>This look&apos;s %1 has no parameter %2.</source>
        <translation>このルックの %1 にパラメーター %2 はありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>「%1」には%2を指定してください。</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>波かっこで囲んだオブジェクト</translation>
    </message>
    <message>
        <source>a name of letters, digits and underscores</source>
        <translation>英数字とアンダースコアからなる名前</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 から %2 までの数値</translation>
    </message>
    <message>
        <source>%1 numbers</source>
        <translation>%1 個の数値</translation>
    </message>
    <message>
        <source>at most %1 nodes</source>
        <translation>%1 個以下のノード</translation>
    </message>
    <message>
        <source>This is not a look or a preset: it has no &quot;format&quot;.</source>
        <translation>&quot;format&quot; がないため、ルックでもプリセットでもありません。</translation>
    </message>
    <message>
        <source>The file has format %1, from a newer Sward. This one reads format %2.</source>
        <translation>このファイルは新しい Sward の形式 %1 です。この Sward が読めるのは形式 %2 です。</translation>
    </message>
    <message>
        <source>the number %1</source>
        <translation>数値 %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; could mean %3 or %4. Write one of those.</source>
        <translation>%1: 「%2」は %3 とも %4 とも読めます。どちらかで書いてください。</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%2 から %3 までの%1</translation>
    </message>
    <message>
        <source>a file (.%1)</source>
        <translation>ファイル (.%1)</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a color such as #9cc43c</source>
        <translation>#9cc43c のような色</translation>
    </message>
    <message>
        <source>up to %1 colors such as #12300a, #9cc43c, or %2</source>
        <translation>#12300a, #9cc43c のような最大 %1 色、または%2</translation>
    </message>
    <message>
        <source>points such as 0 0, 0.5 0.8, 1 1, each starting with a number from 0 to 1</source>
        <translation>0 0, 0.5 0.8, 1 1 のように、0 から 1 の数値で始まる点</translation>
    </message>
    <message>
        <source>%1 takes %2, not %3.</source>
        <translation>%1 には %3 ではなく、%2を指定してください。</translation>
    </message>
    <message>
        <source>The path leads out of %1, and Sward writes only inside the chosen folder. Remove the link, or choose another folder.</source>
        <translation>パスが %1 の外を指しています。Sward は選んだフォルダーの中にしか書き込みません。リンクを削除するか、別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>There is not enough memory to read the file.</source>
        <translation>ファイルを読み込むメモリが足りません。</translation>
    </message>
    <message>
        <source>A look may have at most %L1 characters of GLSL.</source>
        <translation>ルックの GLSL は最大 %L1 文字です。</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>このフォルダーには書き込めません。</translation>
    </message>
    <message>
        <source>%1 is not read: the look&apos;s other images already fill the limit of %2 MB.</source>
        <translation>%1 は読み込まれません。ルックの他の画像だけで上限の %2 MB に達しています。</translation>
    </message>
    <message>
        <source>An object in braces may have at most %1 entries.</source>
        <translation>波かっこで囲んだオブジェクトの項目は最大 %1 個です。</translation>
    </message>
    <message>
        <source>GIF and MP4 need the ffmpeg program, which is not on the PATH. Install it (on Debian: apt install ffmpeg), or write numbered frames instead.</source>
        <translation>GIF と MP4 には ffmpeg が必要ですが、PATH にありません。インストールする (Debian では apt install ffmpeg) か、連番フレームで書き出してください。</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg が失敗しました: %1</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>ファイルは読み取り専用です。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが足りません。</translation>
    </message>
    <message>
        <source>There is not enough memory to draw %1, which is %2 × %3 pixels.</source>
        <translation>%1 (%2 × %3 ピクセル) を描画するメモリが足りません。</translation>
    </message>
    <message>
        <source>A mesh may have at most %L1 triangles.</source>
        <translation>メッシュの三角形は最大 %L1 個です。</translation>
    </message>
    <message>
        <source>The file is not replaced, since no copy of it can be kept: %1.</source>
        <translation>コピーを残せないため、ファイルは置き換えません: %1。</translation>
    </message>
    <message>
        <source>The look has lost GLSL of its own, and is drawn without it. %1 lacks %2. If the look was renamed or moved, its .shaders folder must follow.</source>
        <translation>ルック独自の GLSL が見つからないため、それなしで描画します。%1 に %2 がありません。ルックの名前や場所を変えた場合は、.shaders フォルダーも合わせてください。</translation>
    </message>
    <message>
        <source>Reading was canceled.</source>
        <translation>読み込みをキャンセルしました。</translation>
    </message>
    <message>
        <source>The mesh lies flat. A plant must stand along +Y.</source>
        <translation>メッシュが平らに寝ています。植物は +Y 方向に立っている必要があります。</translation>
    </message>
    <message>
        <source>A plant may have at most %1 textures.</source>
        <translation>植物のテクスチャは最大 %1 枚です。</translation>
    </message>
    <message>
        <source>One of the plant&apos;s textures cannot be read.</source>
        <translation>植物のテクスチャのひとつを読み込めません。</translation>
    </message>
    <message>
        <source>A look may have at most %1 added layers.</source>
        <translation>ルックに追加できるレイヤーは最大 %1 個です。</translation>
    </message>
    <message>
        <source>A single-file shader has no ground to add a layer to.</source>
        <translation>単一ファイルのシェーダーには、レイヤーを追加する地面がありません。</translation>
    </message>
    <message>
        <source>This is a whole look, not a species or a wind, color or clouds preset.</source>
        <translation>これはルック全体です。品種や、風、色、雲のプリセットではありません。</translation>
    </message>
    <message>
        <source>at most %1 layers</source>
        <translation>最大 %1 個のレイヤー</translation>
    </message>
    <message>
        <source>named with small letters and then a number, as reeds1 is</source>
        <translation>reeds1 のように小文字と数字からなる名前</translation>
    </message>
    <message>
        <source>up to %1 points within %2 m of the origin, such as 0 0, 4 -2, 9 1, with a semicolon between paths</source>
        <translation>原点から %2 m 以内の最大 %1 個の点（例: 0 0, 4 -2, 9 1。パスの区切りはセミコロン）</translation>
    </message>
    <message>
        <source>The mesh file is damaged (%1).</source>
        <translation>メッシュファイルが破損しています (%1)。</translation>
    </message>
    <message>
        <source>The file has no triangles.</source>
        <translation>ファイルに三角形がありません。</translation>
    </message>
    <message>
        <source>The mesh file is damaged: a position is not a number.</source>
        <translation>メッシュファイルが破損しています: 位置が数値ではありません。</translation>
    </message>
    <message>
        <source>The mesh file is damaged: it refers to data that it does not hold.</source>
        <translation>メッシュファイルが破損しています: 存在しないデータを参照しています。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1、ほか %2 件</translation>
    </message>
    <message>
        <source>Nothing can grow on %1: all that is chosen is too steep, or is covered.</source>
        <translation>%1 には何も生えません: 選択した面はすべて急すぎるか、覆われています。</translation>
    </message>
    <message>
        <source>%1 is drawn without the textures that cannot be read: %2.</source>
        <translation>%1 は、読み込めない次のテクスチャなしで描画されます: %2。</translation>
    </message>
    <message>
        <source>%1: %2 has nothing named %3. Its materials are: %4. Its nodes are: %5.</source>
        <translation>%1: %2 に %3 という名前のものはありません。マテリアル: %4。ノード: %5。</translation>
    </message>
    <message>
        <source>Nothing grows by %1: all that it names is left out of %2.</source>
        <translation>%1 では何も生えません: 指定した面はすべて %2 に含まれていません。</translation>
    </message>
    <message>
        <source>%1 is %2 m across, so its unit may be wrong. Set %3.</source>
        <translation>%1 の大きさは %2 m なので、単位が違う可能性があります。%3 を設定してください。</translation>
    </message>
    <message>
        <source>%1 is %2 m tall and only %3 m deep, so its up axis may be wrong. Set %4.</source>
        <translation>%1 は高さ %2 m に対して奥行きが %3 m しかないため、上方向の軸が違う可能性があります。%4 を設定してください。</translation>
    </message>
    <message>
        <source>names of the level&apos;s materials or nodes, with commas between them</source>
        <translation>レベルのマテリアルまたはノードの名前 (カンマ区切り)</translation>
    </message>
    <message>
        <source>This format cannot be transparent. Use PNG, WebP, TIFF or EXR.</source>
        <translation>この形式は透明にできません。PNG、WebP、TIFF、EXR を使ってください。</translation>
    </message>
    <message>
        <source>named by its time, from 0 to %1 seconds</source>
        <translation>0 から %1 秒までの時刻を表す名前</translation>
    </message>
    <message>
        <source>at least 0.01 seconds from every other key</source>
        <translation>ほかのキーから 0.01 秒以上離れた時刻</translation>
    </message>
    <message>
        <source>The file is cut short: it should have %1 colors.</source>
        <translation>ファイルが途中で切れています。%1 色あるはずです。</translation>
    </message>
    <message>
        <source>This is not a file of Photoshop&apos;s swatches.</source>
        <translation>これは Photoshop のスウォッチファイルではありません。</translation>
    </message>
    <message>
        <source>Swatch %1 is an ink from a color book. Convert it to RGB.</source>
        <translation>スウォッチ %1 はカラーブックの特色です。RGB に変換してください。</translation>
    </message>
    <message>
        <source>Blades in it</source>
        <translation>含まれる葉の数</translation>
    </message>
    <message>
        <source>It is a tuft of %1 blades, so one root in %1 gets it.</source>
        <translation>%1 枚の葉からなる株なので、根元 %1 か所につき 1 つ置かれます。</translation>
    </message>
    <message>
        <source>Every near blade would cost %L1 triangles, so it is drawn with %L2. As a layer&apos;s plant it keeps more.</source>
        <translation>近くの葉 1 枚ごとに %L1 個の三角形がかかるため、%L2 個で描画します。レイヤーの植物にすればより多く残ります。</translation>
    </message>
    <message>
        <source>Its texture cuts it out.</source>
        <translation>テクスチャで切り抜かれます。</translation>
    </message>
    <message>
        <source>A blade takes the look&apos;s colors. As a layer&apos;s plant it keeps its own.</source>
        <translation>葉はルックの色になります。レイヤーの植物にすれば元の色が残ります。</translation>
    </message>
    <message>
        <source>The picture has no alpha, no plain background and no opacity map beside it, so each card is a solid rectangle.</source>
        <translation>画像にアルファも単色の背景も、隣の不透明度マップもないため、草カードは不透明な長方形になります。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
    <message>
        <source>Its own alpha</source>
        <translation>画像のアルファ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Cut out the background</source>
        <translation>背景を切り抜く</translation>
    </message>
    <message>
        <source>White is solid</source>
        <translation>白が不透明</translation>
    </message>
    <message>
        <source>Its background, %1, is cut out.</source>
        <translation>背景（%1）を切り抜きました。</translation>
    </message>
    <message>
        <source>It is taken for an opacity map, in which white is solid.</source>
        <translation>白を不透明とする不透明度マップとして扱います。</translation>
    </message>
    <message>
        <source>Its outline comes from %1.</source>
        <translation>輪郭は %1 から取得しました。</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>セル模様</translation>
    </message>
    <message>
        <source>Empty margin</source>
        <translation>余白</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>切り詰める</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>Its empty margin is trimmed, so that it stands on the ground.</source>
        <translation>地面に立つように余白を切り詰めました。</translation>
    </message>
    <message>
        <source>%1 × %2.</source>
        <translation>%1 × %2。</translation>
    </message>
    <message>
        <source>The picture is clear all over, so its cards do not show.</source>
        <translation>画像全体が透明なので、草カードは表示されません。</translation>
    </message>
    <message>
        <source>It has %1 plants, and only the first %2 are used.</source>
        <translation>植物が %1 個ありますが、使われるのは最初の %2 個だけです。</translation>
    </message>
    <message>
        <source>It holds %1 plants, and each card shows one.</source>
        <translation>植物が %1 個あり、草カードごとに 1 つ表示されます。</translation>
    </message>
    <message>
        <source>Sward does not read this DDS format, which may be BC7. Save it as BC3 (DXT5), uncompressed, or as PNG.</source>
        <translation>Sward はこの DDS 形式（BC7 の可能性があります）を読み込めません。BC3 (DXT5)、非圧縮、または PNG で保存してください。</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>ストップ</translation>
    </message>
    <message>
        <source>Where they are painted</source>
        <translation>描かれた位置</translation>
    </message>
    <message>
        <source>Spaced evenly</source>
        <translation>等間隔</translation>
    </message>
    <message>
        <source>Red or gray</source>
        <translation>赤またはグレー</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>アルファ</translation>
    </message>
    <message>
        <source>Its color is flat, so the heights are taken from alpha.</source>
        <translation>色が一様なので、高さはアルファから取得します。</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Black to white</source>
        <translation>黒から白</translation>
    </message>
    <message>
        <source>Meters</source>
        <translation>メートル</translation>
    </message>
    <message>
        <source>Unreal landscape</source>
        <translation>Unreal ランドスケープ</translation>
    </message>
    <message>
        <source>The land runs from %L1 to %L2 m, so it is %L3 m high.</source>
        <translation>地形は %L1 m から %L2 m までで、高低差は %L3 m です。</translation>
    </message>
    <message>
        <source>Its numbers run from %L1 to %L2.</source>
        <translation>値の範囲は %L1 から %L2 です。</translation>
    </message>
    <message>
        <source>It uses %L1% of its range, so the land is nearly flat. Its heights may be meters.</source>
        <translation>値域の %L1% しか使っていないため、地形はほぼ平らです。高さはメートル単位かもしれません。</translation>
    </message>
    <message>
        <source>The heightmap has no data anywhere.</source>
        <translation>ハイトマップのどこにもデータがありません。</translation>
    </message>
    <message>
        <source>%1 × %2, %3 bits.</source>
        <translation>%1 × %2、%3 ビット。</translation>
    </message>
    <message>
        <source>Pixels with no data, filled from around them: %L1.</source>
        <translation>データがなく周囲から補間したピクセル: %L1。</translation>
    </message>
    <message>
        <source>Sward reads Photoshop files in RGB, with 8 or 16 bits. Change its mode, or save it as PNG or TIFF.</source>
        <translation>Sward が読み込める Photoshop ファイルは 8 または 16 ビットの RGB です。モードを変えるか、PNG か TIFF で保存してください。</translation>
    </message>
    <message>
        <source>It was turned upright, as its EXIF data asks.</source>
        <translation>EXIF データに従って向きを直しました。</translation>
    </message>
    <message>
        <source>For this file, “%1” takes one of %2, not “%3”.</source>
        <translation>このファイルでは「%1」に指定できるのは %2 のいずれかで、「%3」ではありません。</translation>
    </message>
    <message>
        <source>“%1” does nothing: this file has no choices.</source>
        <translation>「%1」は効果がありません。このファイルに選択肢はありません。</translation>
    </message>
    <message>
        <source>“%1” does nothing: this file&apos;s choices are %2.</source>
        <translation>「%1」は効果がありません。このファイルの選択肢は %2 です。</translation>
    </message>
    <message>
        <source>This is not a Krita palette, or it is cut short.</source>
        <translation>Krita のパレットではないか、途中で切れています。</translation>
    </message>
    <message>
        <source>The palette is damaged in line %1 of its colorset.xml (%2).</source>
        <translation>パレットの colorset.xml の %1 行目が壊れています（%2）。</translation>
    </message>
    <message>
        <source>a size from 2 to %1</source>
        <translation>2 から %1 のサイズ</translation>
    </message>
    <message>
        <source>This is no lookup table: it lacks the line LUT_3D_SIZE.</source>
        <translation>LUT ではありません。LUT_3D_SIZE の行がありません。</translation>
    </message>
    <message>
        <source>The table&apos;s size asks for %L1 colors, but it has %L2.</source>
        <translation>テーブルのサイズには %L1 色が必要ですが、%L2 色あります。</translation>
    </message>
    <message>
        <source>The table&apos;s domain must end above where it starts.</source>
        <translation>テーブルの定義域は、終点が始点より大きくなければなりません。</translation>
    </message>
    <message>
        <source>A table of %L1 colors.</source>
        <translation>%L1 色のテーブル。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上方向</translation>
    </message>
    <message>
        <source>The mesh seems to lie down. If it was modeled with Z up, choose that.</source>
        <translation>メッシュが横たわっているようです。Z を上としてモデリングした場合は Z を選んでください。</translation>
    </message>
    <message>
        <source>It was modeled with Z up, and is stood up.</source>
        <translation>Z を上としてモデリングされているため、立て直しました。</translation>
    </message>
    <message>
        <source>The mesh has %L1 triangles, and a plant may have at most %L2.</source>
        <translation>メッシュの三角形は %L1 個ですが、植物の上限は %L2 個です。</translation>
    </message>
    <message>
        <source>Triangles in its detail levels: %1.</source>
        <translation>各詳細レベルの三角形: %1。</translation>
    </message>
    <message>
        <source>Triangles: %1.</source>
        <translation>三角形: %1。</translation>
    </message>
    <message>
        <source>Sward made detail levels of %1 triangles.</source>
        <translation>三角形 %1 個の詳細レベルを作成しました。</translation>
    </message>
    <message>
        <source>A hundred near plants cost %L1, so keep its density low.</source>
        <translation>近くの植物 100 本で %L1 個になるため、密度は低く保ってください。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Byte order</source>
        <translation>バイト順</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>リトルエンディアン</translation>
    </message>
    <message>
        <source>Big-endian</source>
        <translation>ビッグエンディアン</translation>
    </message>
    <message>
        <source>A raw file does not say its layout, so %1 of %2 is a guess.</source>
        <translation>RAW ファイルには構成の情報がないため、%1 の %2 は推測です。</translation>
    </message>
    <message>
        <source>%1 bytes make no square heightmap, and no other whose rows line up. The file is cut short, has a header, or is over %2 pixels a side.</source>
        <translation>%1 バイトでは正方形のハイトマップにも、行がそろう他の形にもなりません。ファイルが途中で切れているか、ヘッダーがあるか、1 辺が %2 ピクセルを超えています。</translation>
    </message>
    <message>
        <source>A file that it needs cannot be read. %1</source>
        <translation>必要なファイルを読み込めません。%1</translation>
    </message>
    <message>
        <source>Colors: %1.</source>
        <translation>色数: %1。</translation>
    </message>
    <message>
        <source>Stops: %1.</source>
        <translation>ストップ数: %1。</translation>
    </message>
    <message>
        <source>&quot;shaders&quot; must give a list of lines for each file.</source>
        <translation>&quot;shaders&quot; にはファイルごとに行のリストを指定してください。</translation>
    </message>
    <message>
        <source>A %1 preset cannot hold the file &quot;%2&quot;.</source>
        <translation>%1 プリセットにファイル「%2」は含められません。</translation>
    </message>
    <message>
        <source>The preset&apos;s %1 has replaced this look&apos;s own.</source>
        <translation>プリセットの %1 がこのルック独自のものを置き換えました。</translation>
    </message>
    <message>
        <source>The preset&apos;s code is left out: a single-file shader takes no other file.</source>
        <translation>プリセットのコードは除外されました。単一ファイルのシェーダーには他のファイルを追加できません。</translation>
    </message>
    <message>
        <source>The preset&apos;s code is left out: its %1 declares %2, and so does this look&apos;s %3.</source>
        <translation>プリセットのコードは除外されました。その %1 が宣言する %2 は、このルックの %3 でも宣言されています。</translation>
    </message>
    <message>
        <source>Values: %1</source>
        <translation>値: %1</translation>
    </message>
    <message>
        <source>Effects: %1</source>
        <translation>エフェクト: %1</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>コード: %1</translation>
    </message>
    <message>
        <source>Wires: %1</source>
        <translation>ワイヤー: %1</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>ファイル: %1</translation>
    </message>
    <message>
        <source>Godot&apos;s shader language</source>
        <translation>Godot のシェーダー言語</translation>
    </message>
    <message>
        <source>Unity&apos;s ShaderLab</source>
        <translation>Unity の ShaderLab</translation>
    </message>
    <message>
        <source>Unity&apos;s Shader Graph</source>
        <translation>Unity の Shader Graph</translation>
    </message>
    <message>
        <source>Unreal&apos;s HLSL</source>
        <translation>Unreal の HLSL</translation>
    </message>
    <message>
        <source>This is %1, which Sward does not open. It opens its own looks, and GLSL fragment shaders such as those of Shadertoy, glslViewer and ISF.</source>
        <translation>これは %1 で、Sward では開けません。開けるのは Sward のルックと、Shadertoy・glslViewer・ISF などの GLSL フラグメントシェーダーです。</translation>
    </message>
    <message>
        <source>%1 has no image, so white stands in for it.</source>
        <translation>%1 に画像がないため、代わりに白を使います。</translation>
    </message>
    <message>
        <source>It is drawn without these files, which cannot be read: %1.</source>
        <translation>次のファイルは読み込めないため、使わずに描画します: %1。</translation>
    </message>
    <message>
        <source>Choose its size to confirm it, unless the file is cut short.</source>
        <translation>ファイルが途中で切れていなければ、サイズを選ぶと確定します。</translation>
    </message>
    <message>
        <source>The file cannot be replaced: %1. If another program has it open, close it there and try again.</source>
        <translation>ファイルを置き換えられません: %1。別のプログラムで開いている場合は、閉じてからやり直してください。</translation>
    </message>
    <message>
        <source>Another file of this save has the same name but for its letter case, and this system would take them for one. Rename one of them.</source>
        <translation>同時に保存する別のファイルと大文字小文字だけが違う名前で、このシステムでは同じファイルとみなされます。どちらかの名前を変えてください。</translation>
    </message>
    <message>
        <source>On Windows, a name cannot hold the character %1. Choose another name.</source>
        <translation>Windows では名前に文字 %1 を使えません。別の名前にしてください。</translation>
    </message>
    <message>
        <source>Windows keeps the name &quot;%1&quot; for a device. Choose another name.</source>
        <translation>Windows では名前 &quot;%1&quot; がデバイス用に予約されています。別の名前にしてください。</translation>
    </message>
    <message>
        <source>On Windows, a name cannot end in a dot or a space. Choose another name.</source>
        <translation>Windows では名前の末尾をピリオドや空白にできません。別の名前にしてください。</translation>
    </message>
</context>
<context>
    <name>GlContext</name>
    <message>
        <source>Sward needs OpenGL 3.3 or newer, but the graphics driver offers %1 on %2.</source>
        <translation>Sward には OpenGL 3.3 以降が必要ですが、グラフィックスドライバーは %2 で %1 までの対応です。</translation>
    </message>
    <message>
        <source>OpenGL 4.3 was asked for, but the graphics driver offers %1 on %2.</source>
        <translation>OpenGL 4.3 が指定されましたが、グラフィックスドライバーが提供するのは %2 上の %1 です。</translation>
    </message>
    <message>
        <source>Sward needs OpenGL 3.3 or newer, and the graphics driver does not offer it. Updating the driver may help.</source>
        <translation>Sward には OpenGL 3.3 以降が必要ですが、グラフィックスドライバーが対応していません。ドライバーの更新で直ることがあります。</translation>
    </message>
    <message>
        <source>The graphics driver refused to activate an OpenGL context.</source>
        <translation>グラフィックスドライバーが OpenGL コンテキストの有効化を拒否しました。</translation>
    </message>
</context>
<context>
    <name>GraphWriter</name>
    <message>
        <source>The look has %1 nodes, and the limit is %2.</source>
        <translation>ルックのノードは %1 個ですが、上限は %2 個です。</translation>
    </message>
    <message>
        <source>“%1” cannot be a node&apos;s id. Use letters, digits and single underscores, as in noise1.</source>
        <translation>「%1」はノードの ID に使えません。noise1 のように、英数字と連続しないアンダースコアを使ってください。</translation>
    </message>
    <message>
        <source>The node %1 is left out: there is no operator “%2”.</source>
        <translation>ノード %1 は除外されます。オペレーター「%2」がありません。</translation>
    </message>
    <message>
        <source>The node %1 is left out: the name “%2” is taken.</source>
        <translation>ノード %1 は除外されます。名前「%2」はすでに使われています。</translation>
    </message>
    <message>
        <source>The wire from %1 to %2 is left out: there is no “%3”.</source>
        <translation>%1 から %2 へのワイヤーは除外されます。「%3」がありません。</translation>
    </message>
    <message>
        <source>The wire from %1 to %2 cannot work. %3</source>
        <translation>%1 から %2 へのワイヤーは機能しません。%3</translation>
    </message>
</context>
<context>
    <name>GrowthCheck</name>
    <message>
        <source>The macros used here expand to more than %L1 tokens, or nest too deeply.</source>
        <translation>ここで使われているマクロは、展開すると %L1 トークンを超えるか、入れ子が深すぎます。</translation>
    </message>
    <message>
        <source>A statement here is longer than the limit of %L1 tokens.</source>
        <translation>ここの文は上限の %L1 トークンを超えています。</translation>
    </message>
    <message>
        <source>An array here is longer than the limit of %L1 elements.</source>
        <translation>ここの配列は上限の %L1 要素を超えています。</translation>
    </message>
    <message>
        <source>The wire into %1 makes a shader too large to compile: %L2 tokens, where the limit is %L3. Give it fewer nodes.</source>
        <translation>%1 へのワイヤーのためにシェーダーが大きすぎてコンパイルできません: %L2 トークン (上限は %L3)。ノードを減らしてください。</translation>
    </message>
    <message>
        <source>“%1” makes a shader too large to compile: %L2 tokens, where the limit is %L3. Every call becomes a copy of the function called, so use a loop in place of repeated calls.</source>
        <translation>「%1」のためにシェーダーが大きすぎてコンパイルできません: %L2 トークン (上限は %L3)。呼び出しはすべて関数のコピーになるため、繰り返し呼ぶ代わりにループを使ってください。</translation>
    </message>
    <message>
        <source>“%1” gives a shader %L2 loops in a row, counting each call, and software OpenGL can compile only %3. Make the repeated calls from one loop.</source>
        <translation>「%1」により、呼び出しごとに数えてシェーダーに %L2 個のループが並びますが、ソフトウェア OpenGL がコンパイルできるのは %3 個までです。繰り返しの呼び出しを 1 つのループにまとめてください。</translation>
    </message>
    <message>
        <source>“%1” calls itself here, and GLSL has no recursion. Use a loop.</source>
        <translation>「%1」はここで自分自身を呼び出していますが、GLSL では再帰を使えません。ループを使ってください。</translation>
    </message>
    <message>
        <source>This call to “%1” leads back to “%2”, and GLSL has no recursion. Use a loop.</source>
        <translation>この「%1」の呼び出しは「%2」に戻りますが、GLSL では再帰を使えません。ループを使ってください。</translation>
    </message>
</context>
<context>
    <name>HeadlessContext</name>
    <message>
        <source>Sward needs OpenGL 3.3 or newer through EGL to render with no display, and found no driver for it. On Debian, install libegl-mesa0 and libgl1-mesa-dri.</source>
        <translation>ディスプレイなしでレンダリングするには EGL 経由の OpenGL 3.3 以降が必要ですが、ドライバーが見つかりません。Debian では libegl-mesa0 と libgl1-mesa-dri をインストールしてください。</translation>
    </message>
</context>
<context>
    <name>IdleSearch</name>
    <message>
        <source>Nothing reads %1, so its control has no effect.</source>
        <translation>%1 を読み取るコードがないため、このコントロールは効果がありません。</translation>
    </message>
    <message>
        <source>A wire into %1 has no effect, unless the code reads it as %1_at(place).</source>
        <translation>コードが %1_at(place) として読み取らない限り、%1 へのワイヤーは効果がありません。</translation>
    </message>
</context>
<context>
    <name>Includer</name>
    <message>
        <source>Write an include as #include &quot;name.glsl&quot;.</source>
        <translation>インクルードは #include &quot;name.glsl&quot; と書いてください。</translation>
    </message>
    <message>
        <source>“%1” lies outside the shader&apos;s folder, which is as far as an include reaches.</source>
        <translation>「%1」はシェーダーのフォルダーの外にあり、インクルードできません。</translation>
    </message>
    <message>
        <source>There is no file “%1” in the shader&apos;s folder.</source>
        <translation>シェーダーのフォルダーに「%1」というファイルはありません。</translation>
    </message>
</context>
<context>
    <name>IsfReader</name>
    <message>
        <source>The ISF header is not valid JSON: %1.</source>
        <translation>ISF ヘッダーが正しい JSON ではありません: %1。</translation>
    </message>
    <message>
        <source>Sward draws only the last pass of an ISF shader, and its buffers stay empty.</source>
        <translation>Sward は ISF シェーダーの最後のパスだけを描画し、バッファーは空のままです。</translation>
    </message>
    <message>
        <source>The ISF input “%1” gets no control: its name or its type is not one that Sward knows.</source>
        <translation>ISF 入力「%1」にはコントロールがありません。名前か型が Sward の扱えないものです。</translation>
    </message>
</context>
<context>
    <name>KeyEditor</name>
    <message>
        <source>Add Camera Key</source>
        <translation>カメラキーを追加</translation>
    </message>
    <message>
        <source>Delete Camera Key</source>
        <translation>カメラキーを削除</translation>
    </message>
    <message>
        <source>Move Camera Key</source>
        <translation>カメラキーを移動</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>Sward will use this language from its next start.</source>
        <translation>次回の起動からこの言語で表示します。</translation>
    </message>
</context>
<context>
    <name>Layer</name>
    <message>
        <source>Blades</source>
        <translation>草</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>草カード</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>花</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Looks</source>
        <translation>ルック</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>雲</translation>
    </message>
    <message>
        <source>Sward stopped while it drew this look’s shaders, so it has no picture.</source>
        <translation>このルックのシェーダーの描画中に Sward が停止したため、画像はありません。</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>品種</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>自分</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
</context>
<context>
    <name>LoopCheck</name>
    <message>
        <source>This loop never ends, or takes too many turns to draw with. Check its condition and its step.</source>
        <translation>このループは終わらないか、回数が多すぎて描画できません。条件と増分を確認してください。</translation>
    </message>
</context>
<context>
    <name>LoopSeam</name>
    <message>
        <source>The camera will jump at the seam. For it to fly back, make the loop longer than its last key, at %L1&#xa0;s.</source>
        <translation>継ぎ目でカメラが飛びます。戻ってくるようにするには、ループを最後のキー (%L1 秒) より長くしてください。</translation>
    </message>
    <message>
        <source>The picture will jump at the seam, since your GLSL reads the time. Make it repeat after %L1&#xa0;s, or move it by a @phase uniform.</source>
        <translation>GLSL が時間を読んでいるため、継ぎ目で画像が飛びます。%L1 秒で繰り返すようにするか、@phase の uniform で動かしてください。</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Command-Line Options</source>
        <translation>コマンドラインオプション</translation>
    </message>
    <message>
        <source>The last look could not be reopened. %1</source>
        <translation>前回のルックを開けませんでした。%1</translation>
    </message>
</context>
<context>
    <name>ModuleReader</name>
    <message>
        <source>This effect comes after its chain has run. Move it to a file of its own.</source>
        <translation>このエフェクトはチェーンの実行より後にあります。別のファイルに移してください。</translation>
    </message>
    <message>
        <source>There is no such chain. Write one of: %1.</source>
        <translation>そのようなチェーンはありません。次のいずれかを書いてください: %1。</translation>
    </message>
    <message>
        <source>Write an include as #include &quot;name.glsl&quot;.</source>
        <translation>インクルードは #include &quot;name.glsl&quot; と書いてください。</translation>
    </message>
    <message>
        <source>There is no file “%1” among the look&apos;s shaders.</source>
        <translation>ルックのシェーダーにファイル「%1」はありません。</translation>
    </message>
    <message>
        <source>The includes form a cycle: %1.</source>
        <translation>インクルードが循環しています: %1。</translation>
    </message>
    <message>
        <source>Includes are nested more than %1 deep.</source>
        <translation>インクルードの入れ子が %1 段を超えています。</translation>
    </message>
    <message>
        <source>This @%1 does nothing: it must stand right above a function, with no blank line between.</source>
        <translation>この @%1 は効果がありません。空行を挟まず、関数のすぐ上に置いてください。</translation>
    </message>
    <message>
        <source>“%1” is a global that can be written, which engines do not allow. Make it const or uniform.</source>
        <translation>「%1」は書き込み可能なグローバル変数で、エンジンでは使えません。const か uniform にしてください。</translation>
    </message>
    <message>
        <source>A uniform takes its value from an annotation, as in: uniform float name; // @default(0.5)</source>
        <translation>uniform の値はアノテーションで指定します。例: uniform float name; // @default(0.5)</translation>
    </message>
    <message>
        <source>A module has no inputs or outputs of its own: hooks take arguments and return results.</source>
        <translation>モジュールは独自の入出力を持ちません。フックが引数を受け取り、結果を返します。</translation>
    </message>
    <message>
        <source>A module has no main: Sward and each engine bring their own, and call its hooks.</source>
        <translation>モジュールに main は書きません。Sward や各エンジンの main がフックを呼び出します。</translation>
    </message>
    <message>
        <source>A module has no #version line: it is always GLSL ES 3.00.</source>
        <translation>モジュールに #version 行は書きません。常に GLSL ES 3.00 です。</translation>
    </message>
    <message>
        <source>A module cannot use %1: its hooks run in several stages and engines.</source>
        <translation>モジュールでは %1 を使えません。フックは複数のステージやエンジンで実行されます。</translation>
    </message>
    <message>
        <source>“%1” must have the signature %2.</source>
        <translation>「%1」のシグネチャは %2 にしてください。</translation>
    </message>
    <message>
        <source>%1 must define the hook %2.</source>
        <translation>%1 にはフック %2 の定義が必要です。</translation>
    </message>
</context>
<context>
    <name>Modules</name>
    <message>
        <source>A single-file shader takes no other modules.</source>
        <translation>単一ファイルのシェーダーにはモジュールを追加できません。</translation>
    </message>
    <message>
        <source>An effect needs a name, with none of these in it: @ \ , ( )</source>
        <translation>エフェクトには名前が必要です。次の文字は使えません: @ \ , ( )</translation>
    </message>
    <message>
        <source>There is a card named %1 already.</source>
        <translation>%1 という名前のカードはすでにあります。</translation>
    </message>
    <message>
        <source>This look has its own %1 already.</source>
        <translation>このルックにはすでに独自の %1 があります。</translation>
    </message>
    <message>
        <source>The desktop has no program for %1. Open it yourself, and Sward follows each save.</source>
        <translation>%1 を開くプログラムがデスクトップにありません。手動で開けば、保存のたびに Sward に反映されます。</translation>
    </message>
    <message>
        <source>New Effect</source>
        <translation>新規エフェクト</translation>
    </message>
    <message>
        <source>Add Module</source>
        <translation>モジュールを追加</translation>
    </message>
</context>
<context>
    <name>NameCheck</name>
    <message>
        <source>Sward&apos;s own shaders use the name “%1”. Choose another.</source>
        <translation>名前「%1」は Sward 自身のシェーダーが使っています。別の名前にしてください。</translation>
    </message>
    <message>
        <source>%1 must keep the annotation that generates “%2”, which %3 reads.</source>
        <translation>%3 が読み取る「%2」を生成するアノテーションを、%1 に残してください。</translation>
    </message>
    <message>
        <source>%1 must declare “%2”, which %3 reads.</source>
        <translation>%3 が読み取る「%2」を、%1 で宣言してください。</translation>
    </message>
</context>
<context>
    <name>NodeEdits</name>
    <message>
        <source>A look holds at most %1 nodes.</source>
        <translation>ルックのノードは最大 %1 個です。</translation>
    </message>
    <message>
        <source>Some nodes were left out, since this look lacks their operators.</source>
        <translation>このルックにオペレーターがないため、一部のノードを除外しました。</translation>
    </message>
    <message>
        <source>Add Node</source>
        <translation>ノードを追加</translation>
    </message>
    <message>
        <source>Connect Wire</source>
        <translation>ワイヤーを接続</translation>
    </message>
    <message>
        <source>Remove Wire</source>
        <translation>ワイヤーを削除</translation>
    </message>
    <message>
        <source>Select a node first.</source>
        <translation>先にノードを選択してください。</translation>
    </message>
    <message>
        <source>This card belongs to a shader module. Only nodes that you added can be deleted, muted or copied.</source>
        <translation>このカードはシェーダーモジュールのものです。削除、ミュート、コピーできるのは自分で追加したノードだけです。</translation>
    </message>
    <message>
        <source>Delete Nodes</source>
        <translation>ノードを削除</translation>
    </message>
    <message>
        <source>Mute Nodes</source>
        <translation>ノードをミュート</translation>
    </message>
    <message>
        <source>Unmute Nodes</source>
        <translation>ノードのミュートを解除</translation>
    </message>
    <message>
        <source>Duplicate Nodes</source>
        <translation>ノードを複製</translation>
    </message>
    <message>
        <source>No nodes have been copied.</source>
        <translation>コピーされたノードがありません。</translation>
    </message>
    <message>
        <source>Paste Nodes</source>
        <translation>ノードを貼り付け</translation>
    </message>
    <message>
        <source>&amp;Multiply with %1</source>
        <translation>%1 と乗算(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Add to %1</source>
        <translation>%1 に加算(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Replace %1</source>
        <translation>%1 を置き換え(&amp;R)</translation>
    </message>
    <message>
        <source>This look’s own operators lack the one that joins two wires.</source>
        <translation>このルック独自のオペレーターには、2 本のワイヤーを合成するものがありません。</translation>
    </message>
    <message>
        <source>Node’s name</source>
        <translation>ノードの名前</translation>
    </message>
    <message>
        <source>A node’s name becomes part of the code. Start it with a letter, and use only A to Z, digits and spaces.</source>
        <translation>ノードの名前はコードの一部になります。英字で始め、A～Z、数字、スペースだけを使ってください。</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>名前「%1」はすでに使われています。</translation>
    </message>
    <message>
        <source>Rename Node</source>
        <translation>ノードの名前を変更</translation>
    </message>
</context>
<context>
    <name>NodeSearch</name>
    <message>
        <source>value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>color</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>ノードを追加</translation>
    </message>
    <message>
        <source>on the canvas</source>
        <translation>キャンバス上</translation>
    </message>
    <message>
        <source>Drive %1 with</source>
        <translation>%1 を動かすノード</translation>
    </message>
    <message>
        <source>Wire %1 into</source>
        <translation>%1 の接続先</translation>
    </message>
</context>
<context>
    <name>OperatorReader</name>
    <message>
        <source>In a file of operators, this directive must be inside a function.</source>
        <translation>オペレーターのファイルでは、このディレクティブを関数の中に置いてください。</translation>
    </message>
    <message>
        <source>In a file of operators, only an argument can be a @field.</source>
        <translation>オペレーターのファイルで @field にできるのは引数だけです。</translation>
    </message>
    <message>
        <source>An operator returns a float, or a color as a vec3.</source>
        <translation>オペレーターは float、または vec3 の色を返します。</translation>
    </message>
    <message>
        <source>An operator&apos;s name starts with a letter.</source>
        <translation>オペレーターの名前は英字で始めてください。</translation>
    </message>
    <message>
        <source>There is already an operator named “%1”.</source>
        <translation>「%1」という名前のオペレーターはすでにあります。</translation>
    </message>
    <message>
        <source>An operator&apos;s @needs must name one of its arguments, and its @phase a float that is no @field.</source>
        <translation>オペレーターの @needs にはその引数を、@phase には @field ではない float を指定してください。</translation>
    </message>
    <message>
        <source>An operator&apos;s arguments are plain, named inputs.</source>
        <translation>オペレーターの引数は、名前付きの単純な入力にしてください。</translation>
    </message>
    <message>
        <source>An operator takes a @gradient or @curve as an int, to pass to sward_gradient or sward_curve. It cannot take a @palette.</source>
        <translation>オペレーターは @gradient や @curve を int として受け取り、sward_gradient や sward_curve に渡します。@palette は受け取れません。</translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>Land</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Blades</source>
        <translation>草</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>草カード</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>花</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>雲</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>レンズ</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>トップダウン</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>自分のコード</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
</context>
<context>
    <name>Parser</name>
    <message>
        <source>An export cannot translate the code at &apos;%1&apos;.</source>
        <translation>エクスポートでは &apos;%1&apos; の位置のコードを変換できません。</translation>
    </message>
    <message>
        <source>This is nested too deeply to export. Split it into steps.</source>
        <translation>入れ子が深すぎてエクスポートできません。いくつかの手順に分けてください。</translation>
    </message>
</context>
<context>
    <name>PlantPass</name>
    <message>
        <source>The graphics driver refused a compute shader: %1</source>
        <translation>グラフィックスドライバーがコンピュートシェーダーを拒否しました: %1</translation>
    </message>
    <message>
        <source>Sward draws the same picture with OpenGL 3.3, more slowly.</source>
        <translation>Sward は同じ絵を OpenGL 3.3 で描画しますが、遅くなります。</translation>
    </message>
</context>
<context>
    <name>Presenter</name>
    <message>
        <source>SWARD_PRESENTER is &quot;%1&quot;, but it must be raster or gl.</source>
        <translation>SWARD_PRESENTER が「%1」になっていますが、raster か gl にしてください。</translation>
    </message>
</context>
<context>
    <name>PresetWords</name>
    <message>
        <source>Its code would break every look that it is applied to, so mend that first. %1</source>
        <translation>このコードは適用先のルックを壊してしまうため、先に修正してください。%1</translation>
    </message>
    <message>
        <source>This look has its own %1, and the preset has another.</source>
        <translation>このルックには独自の %1 があり、プリセットのものとは異なります。</translation>
    </message>
    <message>
        <source>Keep Mine applies the preset&apos;s values to your code. Replace can be undone.</source>
        <translation>「自分の版を残す」はプリセットの値を自分のコードに適用します。置き換えは元に戻せます。</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>自分の版を残す</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Save as Species</source>
        <translation>品種として保存</translation>
    </message>
    <message>
        <source>Save as Preset</source>
        <translation>プリセットとして保存</translation>
    </message>
    <message>
        <source>Name for the new species:</source>
        <translation>新しい品種の名前:</translation>
    </message>
    <message>
        <source>Name for the new preset:</source>
        <translation>新しいプリセットの名前:</translation>
    </message>
    <message>
        <source>Replace your preset %1?</source>
        <translation>プリセット %1 を置き換えますか?</translation>
    </message>
    <message>
        <source>Rename Preset</source>
        <translation>プリセットの名前を変更</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名前:</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>コピーを保存</translation>
    </message>
    <message>
        <source>Presets (*.sward)</source>
        <translation>プリセット (*.sward)</translation>
    </message>
    <message>
        <source>Delete your preset %1?</source>
        <translation>プリセット %1 を削除しますか?</translation>
    </message>
    <message>
        <source>Looks that it was applied to stay as they are.</source>
        <translation>適用済みのルックは変わりません。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>It will hold:</source>
        <translation>含まれるもの:</translation>
    </message>
    <message>
        <source>Your edits to %1 stay behind, since more than this preset uses them.</source>
        <translation>%1 への編集は、このプリセット以外でも使われるため含まれません。</translation>
    </message>
    <message>
        <source>These cards stay with the look: %1.</source>
        <translation>次のカードはルックに残ります: %1。</translation>
    </message>
    <message>
        <source>The preset has added %1 to this look.</source>
        <translation>プリセットがこのルックに %1 を追加しました。</translation>
    </message>
    <message>
        <source>This look keeps its own %1.</source>
        <translation>このルック独自の %1 はそのまま残ります。</translation>
    </message>
    <message>
        <source>The Color card’s Mode is Ground, and the Ground card stays with the look. So on another look, the grass takes that look’s ground color.</source>
        <translation>「色」カードのモードが「地面」で、「地面」カードはルックに残ります。そのため、別のルックでは草がそのルックの地面の色になります。</translation>
    </message>
    <message>
        <source>The grass now takes its color from this look’s Ground card.</source>
        <translation>草の色は、このルックの「地面」カードから取られるようになりました。</translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>Only the field view can be transparent. The top-down view and a single-file shader paint everything at once.</source>
        <translation>透明にできるのはフィールドビューだけです。トップダウンビューと単一ファイルのシェーダーは、すべてを一度に描きます。</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>The value without its sign.</source>
        <translation>符号を除いた値。</translation>
    </message>
    <message>
        <source>The angle whose cosine is x, from 0 to pi.</source>
        <translation>コサインが x になる角度 (0 から π)。</translation>
    </message>
    <message>
        <source>The inverse of cosh.</source>
        <translation>cosh の逆関数。</translation>
    </message>
    <message>
        <source>Whether every component is true.</source>
        <translation>すべての成分が真かどうか。</translation>
    </message>
    <message>
        <source>Whether any component is true.</source>
        <translation>いずれかの成分が真かどうか。</translation>
    </message>
    <message>
        <source>The angle whose sine is x, from -pi/2 to pi/2.</source>
        <translation>サインが x になる角度 (-π/2 から π/2)。</translation>
    </message>
    <message>
        <source>The inverse of sinh.</source>
        <translation>sinh の逆関数。</translation>
    </message>
    <message>
        <source>The angle of the point (x, y), from -pi to pi. With one argument, the angle of that slope.</source>
        <translation>点 (x, y) の角度 (-π から π)。引数が 1 つなら、その傾きの角度。</translation>
    </message>
    <message>
        <source>The inverse of tanh.</source>
        <translation>tanh の逆関数。</translation>
    </message>
    <message>
        <source>The nearest whole number at or above x.</source>
        <translation>x 以上で最も近い整数。</translation>
    </message>
    <message>
        <source>Keeps x between low and high.</source>
        <translation>x を low と high の間に収めます。</translation>
    </message>
    <message>
        <source>The cosine of an angle in radians.</source>
        <translation>角度 (ラジアン) のコサイン。</translation>
    </message>
    <message>
        <source>The hyperbolic cosine.</source>
        <translation>双曲線コサイン。</translation>
    </message>
    <message>
        <source>A vector at right angles to both.</source>
        <translation>両方に直交するベクトル。</translation>
    </message>
    <message>
        <source>Converts radians to degrees.</source>
        <translation>ラジアンを度に変換します。</translation>
    </message>
    <message>
        <source>The determinant of a square matrix.</source>
        <translation>正方行列の行列式。</translation>
    </message>
    <message>
        <source>How p changes to the next pixel across. Fragment stages only.</source>
        <translation>横隣のピクセルまでの p の変化。フラグメントステージ専用。</translation>
    </message>
    <message>
        <source>How p changes to the next pixel up. Fragment stages only.</source>
        <translation>上隣のピクセルまでの p の変化。フラグメントステージ専用。</translation>
    </message>
    <message>
        <source>How far apart two points are.</source>
        <translation>2 点間の距離。</translation>
    </message>
    <message>
        <source>The sum of the products of the components.</source>
        <translation>成分ごとの積の和。</translation>
    </message>
    <message>
        <source>a == b, for each component.</source>
        <translation>成分ごとの a == b。</translation>
    </message>
    <message>
        <source>e to the power of x.</source>
        <translation>e の x 乗。</translation>
    </message>
    <message>
        <source>2 to the power of x.</source>
        <translation>2 の x 乗。</translation>
    </message>
    <message>
        <source>n, flipped if needed to face against the incident direction.</source>
        <translation>入射方向と向き合うよう、必要なら反転した n。</translation>
    </message>
    <message>
        <source>The bits of a float, as an int.</source>
        <translation>float のビット列を int として返します。</translation>
    </message>
    <message>
        <source>The bits of a float, as a uint.</source>
        <translation>float のビット列を uint として返します。</translation>
    </message>
    <message>
        <source>The nearest whole number at or below x.</source>
        <translation>x 以下で最も近い整数。</translation>
    </message>
    <message>
        <source>The part after the point: x - floor(x).</source>
        <translation>小数部分: x - floor(x)。</translation>
    </message>
    <message>
        <source>How much p changes over one pixel. Fragment stages only.</source>
        <translation>1 ピクセルあたりの p の変化量。フラグメントステージ専用。</translation>
    </message>
    <message>
        <source>a &gt; b, for each component.</source>
        <translation>成分ごとの a &gt; b。</translation>
    </message>
    <message>
        <source>a &gt;= b, for each component.</source>
        <translation>成分ごとの a &gt;= b。</translation>
    </message>
    <message>
        <source>The float that has these bits.</source>
        <translation>このビット列を持つ float。</translation>
    </message>
    <message>
        <source>The matrix that undoes m.</source>
        <translation>m の逆行列。</translation>
    </message>
    <message>
        <source>1 / sqrt(x).</source>
        <translation>1 / sqrt(x)。</translation>
    </message>
    <message>
        <source>Whether x is infinite.</source>
        <translation>x が無限大かどうか。</translation>
    </message>
    <message>
        <source>Whether x is not a number.</source>
        <translation>x が非数かどうか。</translation>
    </message>
    <message>
        <source>How long a vector is.</source>
        <translation>ベクトルの長さ。</translation>
    </message>
    <message>
        <source>a &lt; b, for each component.</source>
        <translation>成分ごとの a &lt; b。</translation>
    </message>
    <message>
        <source>a &lt;= b, for each component.</source>
        <translation>成分ごとの a &lt;= b。</translation>
    </message>
    <message>
        <source>The natural logarithm. Undefined unless x &gt; 0.</source>
        <translation>自然対数。x &gt; 0 以外では未定義。</translation>
    </message>
    <message>
        <source>The base-2 logarithm. Undefined unless x &gt; 0.</source>
        <translation>2 を底とする対数。x &gt; 0 以外では未定義。</translation>
    </message>
    <message>
        <source>Multiplies two matrices entry by entry.</source>
        <translation>2 つの行列を要素ごとに掛けます。</translation>
    </message>
    <message>
        <source>The larger of the two.</source>
        <translation>2 つのうち大きいほう。</translation>
    </message>
    <message>
        <source>The smaller of the two.</source>
        <translation>2 つのうち小さいほう。</translation>
    </message>
    <message>
        <source>Blends from a at 0 to b at 1.</source>
        <translation>0 で a、1 で b になるよう補間します。</translation>
    </message>
    <message>
        <source>x wrapped into 0 to period.</source>
        <translation>x を 0 から period の範囲に折り返した値。</translation>
    </message>
    <message>
        <source>Splits x into its fraction and its whole part.</source>
        <translation>x を小数部分と整数部分に分けます。</translation>
    </message>
    <message>
        <source>The same direction, 1 long. Undefined for a zero vector.</source>
        <translation>同じ向きで長さ 1 のベクトル。ゼロベクトルでは未定義。</translation>
    </message>
    <message>
        <source>Flips each component.</source>
        <translation>各成分を反転します。</translation>
    </message>
    <message>
        <source>a != b, for each component.</source>
        <translation>成分ごとの a != b。</translation>
    </message>
    <message>
        <source>The matrix of the products of their components.</source>
        <translation>成分どうしの積からなる行列。</translation>
    </message>
    <message>
        <source>Packs two floats into 16 bits each.</source>
        <translation>2 つの float を 16 ビットずつに詰めます。</translation>
    </message>
    <message>
        <source>Packs two numbers from -1 to 1 into 16 bits each.</source>
        <translation>-1 から 1 の 2 つの数を 16 ビットずつに詰めます。</translation>
    </message>
    <message>
        <source>Packs two numbers from 0 to 1 into 16 bits each.</source>
        <translation>0 から 1 の 2 つの数を 16 ビットずつに詰めます。</translation>
    </message>
    <message>
        <source>x to a power. Undefined for negative x.</source>
        <translation>x のべき乗。負の x では未定義。</translation>
    </message>
    <message>
        <source>Converts degrees to radians.</source>
        <translation>度をラジアンに変換します。</translation>
    </message>
    <message>
        <source>The direction after a bounce. The normal must be 1 long.</source>
        <translation>反射後の向き。法線の長さは 1 にしてください。</translation>
    </message>
    <message>
        <source>The direction after crossing into another medium.</source>
        <translation>別の媒質に入って屈折した後の向き。</translation>
    </message>
    <message>
        <source>The nearest whole number.</source>
        <translation>最も近い整数。</translation>
    </message>
    <message>
        <source>The nearest whole number; halves go to the even one.</source>
        <translation>最も近い整数。ちょうど中間なら偶数にします。</translation>
    </message>
    <message>
        <source>-1, 0 or 1.</source>
        <translation>-1、0、1 のいずれか。</translation>
    </message>
    <message>
        <source>The sine of an angle in radians.</source>
        <translation>角度 (ラジアン) のサイン。</translation>
    </message>
    <message>
        <source>The hyperbolic sine.</source>
        <translation>双曲線サイン。</translation>
    </message>
    <message>
        <source>Eases from 0 to 1 as x goes between the edges. Undefined unless from &lt; to.</source>
        <translation>x が両端の間を進むにつれ、0 から 1 へなめらかに変化します。from &lt; to 以外では未定義。</translation>
    </message>
    <message>
        <source>The square root. Undefined for negative x.</source>
        <translation>平方根。負の x では未定義。</translation>
    </message>
    <message>
        <source>0 below the edge, and 1 from it on.</source>
        <translation>境界より下は 0、境界以上は 1。</translation>
    </message>
    <message>
        <source>The tangent of an angle in radians.</source>
        <translation>角度 (ラジアン) のタンジェント。</translation>
    </message>
    <message>
        <source>The hyperbolic tangent: a soft clamp to -1 and 1.</source>
        <translation>双曲線タンジェント。-1 から 1 にやわらかく収めます。</translation>
    </message>
    <message>
        <source>One texel, unfiltered.</source>
        <translation>フィルターなしの 1 テクセル。</translation>
    </message>
    <message>
        <source>The filtered color at uv.</source>
        <translation>uv でのフィルター済みの色。</translation>
    </message>
    <message>
        <source>The color at uv, filtered over the given footprint.</source>
        <translation>指定した範囲でフィルターした uv での色。</translation>
    </message>
    <message>
        <source>The color at uv in one mipmap level.</source>
        <translation>指定したミップマップレベルの uv での色。</translation>
    </message>
    <message>
        <source>The color a constant number of texels from uv.</source>
        <translation>uv から一定のテクセル数だけずれた位置の色。</translation>
    </message>
    <message>
        <source>The color at uv / w.</source>
        <translation>uv / w での色。</translation>
    </message>
    <message>
        <source>The size of a mipmap level in texels.</source>
        <translation>ミップマップレベルの大きさ (テクセル)。</translation>
    </message>
    <message>
        <source>Swaps rows and columns.</source>
        <translation>行と列を入れ替えます。</translation>
    </message>
    <message>
        <source>Drops the part after the point.</source>
        <translation>小数部分を切り捨てます。</translation>
    </message>
    <message>
        <source>Undoes packHalf2x16.</source>
        <translation>packHalf2x16 を元に戻します。</translation>
    </message>
    <message>
        <source>Undoes packSnorm2x16.</source>
        <translation>packSnorm2x16 を元に戻します。</translation>
    </message>
    <message>
        <source>Undoes packUnorm2x16.</source>
        <translation>packUnorm2x16 を元に戻します。</translation>
    </message>
    <message>
        <source>A compass heading in degrees.</source>
        <translation>方位 (度)。</translation>
    </message>
    <message>
        <source>A menu. The int holds the index of the choice.</source>
        <translation>メニュー。int には選択肢の番号が入ります。</translation>
    </message>
    <message>
        <source>A color, picked in sRGB. The uniform is linear.</source>
        <translation>sRGB で選ぶ色。uniform の値はリニアです。</translation>
    </message>
    <message>
        <source>A curve, read with name_at(t).</source>
        <translation>カーブ。name_at(t) で読み取ります。</translation>
    </message>
    <message>
        <source>The value that the control starts at and resets to.</source>
        <translation>コントロールの初期値。リセットするとこの値に戻ります。</translation>
    </message>
    <message>
        <source>Chains the function below onto the wind or the color.</source>
        <translation>下の関数を風または色のチェーンにつなぎます。</translation>
    </message>
    <message>
        <source>Draws lines to the cards that read this one&apos;s result.</source>
        <translation>このカードの結果を使うカードへ線を引きます。</translation>
    </message>
    <message>
        <source>Takes a wire. Read it with name_at(place).</source>
        <translation>ワイヤーを接続できます。name_at(place) で読み取ります。</translation>
    </message>
    <message>
        <source>A gradient, read with name_at(t).</source>
        <translation>グラデーション。name_at(t) で読み取ります。</translation>
    </message>
    <message>
        <source>An image, read with name_at(uv). The use is color, data, height, card, paint, relief, path, mesh or plant.</source>
        <translation>画像。name_at(uv) で読み取ります。用途は color、data、height、card、paint、relief、path、mesh、plant のいずれかです。</translation>
    </message>
    <message>
        <source>In a module as it ships, leaves the function below out while those parameters are at their defaults.</source>
        <translation>未編集のモジュールで、これらのパラメーターが既定値の間は下の関数を省きます。</translation>
    </message>
    <message>
        <source>The control&apos;s caption.</source>
        <translation>コントロールの表示名。</translation>
    </message>
    <message>
        <source>Grays the control out while that parameter is off, zero or empty.</source>
        <translation>そのパラメーターがオフ、0、空の間、コントロールをグレー表示にします。</translation>
    </message>
    <message>
        <source>Starts a card for the uniforms below.</source>
        <translation>以降の uniform をまとめるカードを始めます。</translation>
    </message>
    <message>
        <source>Makes the function below a node that can be wired.</source>
        <translation>下の関数を、ワイヤーでつなげるノードにします。</translation>
    </message>
    <message>
        <source>A list of colors, read with name_color(i) or name_at(t).</source>
        <translation>色のリスト。name_color(i) または name_at(t) で読み取ります。</translation>
    </message>
    <message>
        <source>The parameter that gives the size of a phase&apos;s noise cell.</source>
        <translation>位相のノイズセルの大きさを決めるパラメーター。</translation>
    </message>
    <message>
        <source>Sward advances this uniform with time.</source>
        <translation>Sward がこの uniform を時間とともに進めます。</translation>
    </message>
    <message>
        <source>The ends of the slider.</source>
        <translation>スライダーの両端。</translation>
    </message>
    <message>
        <source>Multiplies a phase&apos;s speed.</source>
        <translation>位相の速さに掛ける倍率。</translation>
    </message>
    <message>
        <source>Adds to a phase&apos;s direction.</source>
        <translation>位相の向きに加える角度。</translation>
    </message>
    <message>
        <source>Shown after the value.</source>
        <translation>値の後ろに表示されます。</translation>
    </message>
    <message>
        <source>Tells Sward which value this uniform holds, whatever it is called.</source>
        <translation>この uniform がどの値を持つかを、名前に関係なく Sward に伝えます。</translation>
    </message>
    <message>
        <source>A role for a uniform of the type %1.</source>
        <translation>%1 型の uniform 用のロールです。</translation>
    </message>
    <message>
        <source>Makes a choice or toggle a constant, so that the code that it switches off costs nothing. Changing it compiles.</source>
        <translation>選択肢やトグルを定数にして、無効なコードの負荷をなくします。変更するとコンパイルされます。</translation>
    </message>
</context>
<context>
    <name>RenderTask</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>Splitter</name>
    <message>
        <source>The file is too long for a shader: the limit is %L1 characters.</source>
        <translation>シェーダーとしてはファイルが長すぎます。上限は %L1 文字です。</translation>
    </message>
    <message>
        <source>This is a binary file, not GLSL text.</source>
        <translation>これは GLSL のテキストではなくバイナリファイルです。</translation>
    </message>
    <message>
        <source>GLSL allows the character “%1” (U+%2) only in comments.</source>
        <translation>GLSL では、文字「%1」(U+%2) はコメントの中でしか使えません。</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>このコメントが閉じられていません。</translation>
    </message>
    <message>
        <source>This brace closes nothing.</source>
        <translation>この波かっこに対応する開きかっこがありません。</translation>
    </message>
    <message>
        <source>This brace is never closed.</source>
        <translation>この波かっこが閉じられていません。</translation>
    </message>
    <message>
        <source>This declaration is unfinished: a semicolon may be missing.</source>
        <translation>この宣言は終わっていません。セミコロンが抜けている可能性があります。</translation>
    </message>
    <message>
        <source>The file has more than the limit of %L1 declarations.</source>
        <translation>ファイルの宣言が上限の %L1 個を超えています。</translation>
    </message>
</context>
<context>
    <name>Target</name>
    <message>
        <source>The graphics driver cannot draw %1×%2 pixels.</source>
        <translation>グラフィックスドライバーは %1×%2 ピクセルを描画できません。</translation>
    </message>
</context>
<context>
    <name>TimeLeft</name>
    <message>
        <source>about %1 s left</source>
        <translation>残り約 %1 秒</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>残り約 %1 分</translation>
    </message>
    <message>
        <source>about %1 h %2 min left</source>
        <translation>残り約 %1 時間 %2 分</translation>
    </message>
</context>
<context>
    <name>Tones</name>
    <message>
        <source>There is no grass to match: mark some in the picture.</source>
        <translation>色を合わせる草がありません。画像内の草を囲んでください。</translation>
    </message>
</context>
<context>
    <name>Translator</name>
    <message>
        <source>A fragment shader needs a function named main or mainImage.</source>
        <translation>フラグメントシェーダーには main または mainImage という関数が必要です。</translation>
    </message>
</context>
<context>
    <name>Validator</name>
    <message>
        <source>The %1 pass reads %2 images, and OpenGL promises only %3: %4.</source>
        <translation>%1 パスは %2 枚の画像を読み取りますが、OpenGL が保証するのは %3 枚までです: %4。</translation>
    </message>
</context>
<context>
    <name>Wiring</name>
    <message>
        <source>There is no node “%1”.</source>
        <translation>ノード「%1」はありません。</translation>
    </message>
    <message>
        <source>There is no parameter “%1”.</source>
        <translation>パラメーター「%1」はありません。</translation>
    </message>
    <message>
        <source>%1 is the same all over the field, so it takes no wire.</source>
        <translation>%1 はフィールド全体で共通のため、ワイヤーを接続できません。</translation>
    </message>
    <message>
        <source>%1 gives a color, and %2 takes a number.</source>
        <translation>%1 は色を出力しますが、%2 には数値が必要です。</translation>
    </message>
    <message>
        <source>That would make a cycle: %1 would depend on itself.</source>
        <translation>循環してしまいます。%1 が自分自身に依存することになります。</translation>
    </message>
    <message>
        <source>%1 changes with time, and %2 shapes the ground, which stands still.</source>
        <translation>%1 は時間とともに変化しますが、%2 は動かない地面の形を決めるものです。</translation>
    </message>
    <message>
        <source>%1 cannot drive %2, which is worked out before it. The order is terrain, wind, clouds, then color and blades.</source>
        <translation>%2 は先に計算されるため、%1 では動かせません。計算は地形、風、雲、色と草の順です。</translation>
    </message>
</context>
<context>
    <name>sward::AngleControl</name>
    <message>
        <source>Compass…</source>
        <translation>コンパス…</translation>
    </message>
</context>
<context>
    <name>sward::BlendBar</name>
    <message>
        <source>Blend</source>
        <translation>ブレンド</translation>
    </message>
    <message>
        <source>The preset to blend to</source>
        <translation>ブレンド先のプリセット</translation>
    </message>
    <message>
        <source>Blend Presets</source>
        <translation>プリセットをブレンド</translation>
    </message>
    <message>
        <source>From the present values at 0% to that preset at 100%.</source>
        <translation>0% で現在の値、100% でそのプリセットになります。</translation>
    </message>
    <message>
        <source>Toward</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>A blend keeps this look&apos;s own %1. Click the preset to take its code.</source>
        <translation>ブレンドではこのルック独自の %1 が残ります。プリセットのコードを使うにはプリセットをクリックしてください。</translation>
    </message>
</context>
<context>
    <name>sward::BrushTool</name>
    <message>
        <source>Paint</source>
        <translation>ペイント</translation>
    </message>
    <message>
        <source>Sculpt</source>
        <translation>スカルプト</translation>
    </message>
</context>
<context>
    <name>sward::BudgetRow</name>
    <message>
        <source>Desktop</source>
        <translation>デスクトップ</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>ウェブ</translation>
    </message>
    <message>
        <source>Mobile</source>
        <translation>モバイル</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>予算</translation>
    </message>
    <message>
        <source>The game thins the grass until plants and trees fit, from any camera.</source>
        <translation>どのカメラでも植物と木が収まるまで、ゲームが草を間引きます。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>上限なし</translation>
    </message>
    <message>
        <source>%1: %L2 triangles</source>
        <translation>%1: 三角形 %L2</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>三角形</translation>
    </message>
</context>
<context>
    <name>sward::CameraGuides</name>
    <message>
        <source>&amp;Guides</source>
        <translation>ガイド(&amp;G)</translation>
    </message>
    <message>
        <source>No Frame</source>
        <translation>枠なし</translation>
    </message>
    <message>
        <source>Export’s Size</source>
        <translation>エクスポートのサイズ</translation>
    </message>
    <message>
        <source>Thirds</source>
        <translation>三分割</translation>
    </message>
</context>
<context>
    <name>sward::CameraMenu</name>
    <message>
        <source>Default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>Ground Level</source>
        <translation>地面の高さ</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>全景</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>クローズアップ</translation>
    </message>
    <message>
        <source>From Above</source>
        <translation>真上から</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>カメラ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Reset View</source>
        <translation>ビューをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save Camera…</source>
        <translation>カメラを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Delete Camera</source>
        <translation>カメラを削除(&amp;D)</translation>
    </message>
    <message>
        <source>The look’s cameras</source>
        <translation>ルックのカメラ</translation>
    </message>
    <message>
        <source>Delete Camera</source>
        <translation>カメラを削除</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>フリー</translation>
    </message>
    <message>
        <source>Save Camera</source>
        <translation>カメラを保存</translation>
    </message>
    <message>
        <source>Name the view, or pick a camera to replace:</source>
        <translation>ビューに名前を付けるか、置き換えるカメラを選んでください:</translation>
    </message>
    <message>
        <source>Fly-through</source>
        <translation>フライスルー</translation>
    </message>
    <message>
        <source>&amp;Frame All</source>
        <translation>全体を表示(&amp;F)</translation>
    </message>
    <message>
        <source>Field of &amp;View…</source>
        <translation>視野角(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Orthographic</source>
        <translation>平行投影(&amp;O)</translation>
    </message>
    <message>
        <source>Fade &amp;Near Blades</source>
        <translation>手前の草をフェード(&amp;N)</translation>
    </message>
    <message>
        <source>Show the Field’s &amp;Edge</source>
        <translation>フィールドの端を表示(&amp;E)</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>視野角</translation>
    </message>
</context>
<context>
    <name>sward::CanvasCommands</name>
    <message>
        <source>Add Node…</source>
        <translation>ノードを追加…</translation>
    </message>
    <message>
        <source>Frame All</source>
        <translation>全体を表示</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Wire…</source>
        <translation>ワイヤーを接続…</translation>
    </message>
    <message>
        <source>Show in Code</source>
        <translation>コードで表示</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Collapse or Expand</source>
        <translation>折りたたみ/展開</translation>
    </message>
    <message>
        <source>Frame Selected</source>
        <translation>選択範囲を表示</translation>
    </message>
    <message>
        <source>Reset Values</source>
        <translation>値をリセット</translation>
    </message>
    <message>
        <source>Mute or Unmute</source>
        <translation>ミュート/解除</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>ズームイン</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>ズームアウト</translation>
    </message>
    <message>
        <source>Only a node, or a control with a socket at its left, takes a wire.</source>
        <translation>ワイヤーを接続できるのは、ノードと、左側にソケットのあるコントロールだけです。</translation>
    </message>
    <message>
        <source>Remove Wire</source>
        <translation>ワイヤーを削除</translation>
    </message>
    <message>
        <source>Show on the Field</source>
        <translation>フィールドに表示</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
</context>
<context>
    <name>sward::CardIndex</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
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
        <translation>このオペレーターを定義しているモジュールがありません。</translation>
    </message>
    <message>
        <source>Move Cards</source>
        <translation>カードを移動</translation>
    </message>
    <message>
        <source>Collapse Cards</source>
        <translation>カードを折りたたむ</translation>
    </message>
    <message>
        <source>Expand Cards</source>
        <translation>カードを展開</translation>
    </message>
    <message>
        <source>Tidy Cards</source>
        <translation>カードを整列</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>ミュート中</translation>
    </message>
</context>
<context>
    <name>sward::CodeAssistant</name>
    <message>
        <source>Now %1</source>
        <translation>現在の値: %1</translation>
    </message>
</context>
<context>
    <name>sward::CodeCommands</name>
    <message>
        <source>Put the cursor on a parameter to see its control.</source>
        <translation>コントロールを表示するには、パラメーターにカーソルを置いてください。</translation>
    </message>
    <message>
        <source>To promote, put the cursor on a number in a module&apos;s code, or on the vec3 of a color.</source>
        <translation>パラメーター化するには、モジュールのコード内の数値か、色の vec3 にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>Promote to Parameter</source>
        <translation>パラメーター化</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名前:</translation>
    </message>
    <message>
        <source>“%1” is no GLSL name. Use letters, digits and _, and start with a letter.</source>
        <translation>「%1」は GLSL の名前に使えません。英字で始め、英数字と _ を使ってください。</translation>
    </message>
    <message>
        <source>The name %1 is taken.</source>
        <translation>名前 %1 はすでに使われています。</translation>
    </message>
    <message>
        <source>%1 changed meanwhile, so nothing was promoted.</source>
        <translation>途中で %1 が変更されたため、パラメーター化しませんでした。</translation>
    </message>
    <message>
        <source>Nothing was promoted, since the code would not compile: %1</source>
        <translation>コードがコンパイルできなくなるため、パラメーター化しませんでした: %1</translation>
    </message>
    <message>
        <source>New Effect</source>
        <translation>新規エフェクト</translation>
    </message>
    <message>
        <source>Add Module</source>
        <translation>モジュールを追加</translation>
    </message>
    <message>
        <source>GLSL modules (*.glsl)</source>
        <translation>GLSL モジュール (*.glsl)</translation>
    </message>
    <message>
        <source>Remove %1 from this look?</source>
        <translation>このルックから %1 を削除しますか?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>%1 is part of Sward, and has no file of its own.</source>
        <translation>%1 は Sward の一部で、個別のファイルはありません。</translation>
    </message>
    <message>
        <source>Save the look now?</source>
        <translation>今すぐルックを保存しますか?</translation>
    </message>
    <message>
        <source>Another editor needs %1 as a file beside the look.</source>
        <translation>他のエディターで開くには、%1 がルックの隣にファイルとして必要です。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save Look</source>
        <translation>ルックを保存</translation>
    </message>
    <message>
        <source>Looks (*.sward)</source>
        <translation>ルック (*.sward)</translation>
    </message>
    <message>
        <source>A saved file becomes a .bak file when you save the look.</source>
        <translation>保存済みのファイルは、ルックの保存時に .bak ファイルになります。</translation>
    </message>
    <message>
        <source>Remove Module</source>
        <translation>モジュールを削除</translation>
    </message>
</context>
<context>
    <name>sward::ColorPicker</name>
    <message>
        <source>Hex code</source>
        <translation>16 進コード</translation>
    </message>
    <message>
        <source>Pick a color from the screen (E)</source>
        <translation>画面から色を取得 (E)</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>彩度</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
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
        <translation>コマンド、コントロール、ルック、プリセットを検索</translation>
    </message>
    <message>
        <source>Co&amp;mmand Palette…</source>
        <translation>コマンドパレット(&amp;M)…</translation>
    </message>
</context>
<context>
    <name>sward::CompareStrip</name>
    <message>
        <source>&amp;Compare</source>
        <translation>比較(&amp;C)</translation>
    </message>
    <message>
        <source>Wipe between a snapshot and the look as it is now</source>
        <translation>スナップショットと現在のルックをワイプで比較</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Make the look what this snapshot is. Undo brings the present one back.</source>
        <translation>ルックをこのスナップショットの状態にします。「元に戻す」で現在の状態に戻せます。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Forget this snapshot.</source>
        <translation>このスナップショットを破棄します。</translation>
    </message>
    <message>
        <source>Take Snapshot</source>
        <translation>スナップショットを撮る</translation>
    </message>
    <message>
        <source>Snapshot %1</source>
        <translation>スナップショット %1</translation>
    </message>
    <message>
        <source>Rename Snapshot</source>
        <translation>スナップショットの名前を変更</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名前:</translation>
    </message>
    <message>
        <source>Restore Snapshot</source>
        <translation>スナップショットを復元</translation>
    </message>
    <message>
        <source>Keep the look as it is now, until you delete the snapshot.</source>
        <translation>現在のルックを、スナップショットを削除するまで保持します。</translation>
    </message>
    <message>
        <source>This snapshot will be gone when the window closes. %1</source>
        <translation>このスナップショットはウィンドウを閉じると失われます。%1</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込み中…</translation>
    </message>
</context>
<context>
    <name>sward::Compass</name>
    <message>
        <source>Seen from above</source>
        <translation>真上から見た向き</translation>
    </message>
</context>
<context>
    <name>sward::ConflictBar</name>
    <message>
        <source>%1 changed on disk while it has unsaved edits. Your lines are shown in green, and the disk&apos;s in red. The side that you leave is kept as a backup.</source>
        <translation>未保存の編集がある %1 がディスク上で変更されました。自分の行は緑、ディスクの行は赤で表示しています。選ばなかったほうはバックアップとして残ります。</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>自分の版を残す</translation>
    </message>
    <message>
        <source>Take the Disk&apos;s</source>
        <translation>ディスクの版を使う</translation>
    </message>
    <message>
        <source>When you save, the disk&apos;s version of %1 is kept beside it as a .bak file.</source>
        <translation>保存すると、ディスク上の %1 は隣に .bak ファイルとして残ります。</translation>
    </message>
    <message>
        <source>Your version is kept as %1, and Undo brings it back.</source>
        <translation>自分の版は %1 として残り、「元に戻す」で復元できます。</translation>
    </message>
</context>
<context>
    <name>sward::Control</name>
    <message>
        <source>Has no effect without %1.</source>
        <translation>%1 がないと効果がありません。</translation>
    </message>
    <message>
        <source>%1, default %2</source>
        <translation>%1、既定値 %2</translation>
    </message>
    <message>
        <source>Reset to Default</source>
        <translation>既定値に戻す</translation>
    </message>
    <message>
        <source>Copy Value</source>
        <translation>値をコピー</translation>
    </message>
    <message>
        <source>Paste Value</source>
        <translation>値を貼り付け</translation>
    </message>
    <message>
        <source>Has no effect while %1 has a file.</source>
        <translation>%1 にファイルがある間は効果がありません。</translation>
    </message>
</context>
<context>
    <name>sward::CostPanel</name>
    <message>
        <source>Blade budget</source>
        <translation>草の上限</translation>
    </message>
    <message>
        <source>thousand</source>
        <translation>千本</translation>
    </message>
    <message>
        <source>Thin to Budget</source>
        <translation>上限まで間引く</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Field maps</source>
        <translation>フィールドマップ</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Trees and walkers</source>
        <translation>木と歩行者</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>トップダウン</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>仕上げ</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Passes are timed one by one, which slows the picture while this panel is open.</source>
        <translation>パスを 1 つずつ計測するため、このパネルを開いている間は描画が遅くなります。</translation>
    </message>
    <message>
        <source>Lowers the look&apos;s detail, and then its density, until this view fits. Exports follow.</source>
        <translation>このビューが上限に収まるまで、ルックの詳細度、次に密度を下げます。エクスポートにも反映されます。</translation>
    </message>
    <message>
        <source>A frame: %1</source>
        <translation>1 フレーム: %1</translation>
    </message>
    <message>
        <source>%L1 blades, over budget</source>
        <translation>草 %L1 本、上限超過</translation>
    </message>
    <message>
        <source>%L1 blades</source>
        <translation>草 %L1 本</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空気</translation>
    </message>
</context>
<context>
    <name>sward::CurveEditor</name>
    <message>
        <source>Click adds, Delete removes</source>
        <translation>クリックで追加、Delete で削除</translation>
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
        <translation>詳細レベル</translation>
    </message>
    <message>
        <source>Overdraw: brighter pixels are drawn more often</source>
        <translation>オーバードロー: 明るいピクセルほど描画回数が多い</translation>
    </message>
    <message>
        <source>Wind: hue is its direction, and brightness its strength</source>
        <translation>風: 色相は向き、明るさは強さ</translation>
    </message>
    <message>
        <source>Normals: X is red, Y green and Z blue</source>
        <translation>法線: X は赤、Y は緑、Z は青</translation>
    </message>
    <message>
        <source>Cloud shadows</source>
        <translation>雲の影</translation>
    </message>
    <message>
        <source>Trails: hue is the way that the grass is pressed</source>
        <translation>踏み跡: 色相は草が倒れた向き</translation>
    </message>
    <message>
        <source>The ground, without its grass</source>
        <translation>草を除いた地面</translation>
    </message>
    <message>
        <source>Probe: point at the ground to read its value</source>
        <translation>プローブ: 地面をポイントすると値を表示</translation>
    </message>
    <message>
        <source>Growth of all layers: white is full density, and black is none</source>
        <translation>全レイヤーの生育: 白は最大密度、黒はなし</translation>
    </message>
    <message>
        <source>Growth of the grass: white is full density, and black is none</source>
        <translation>草の生育: 白は最大密度、黒はなし</translation>
    </message>
    <message>
        <source>Growth of %1: white is full density, and black is none</source>
        <translation>%1 の生育: 白は最大密度、黒はなし</translation>
    </message>
    <message>
        <source>Back to the Picture</source>
        <translation>完成画像に戻る</translation>
    </message>
    <message>
        <source>Output of %1</source>
        <translation>%1 の出力</translation>
    </message>
    <message>
        <source>Output of %1: black is 0, and white is 1</source>
        <translation>%1 の出力: 黒は 0、白は 1</translation>
    </message>
</context>
<context>
    <name>sward::DebugMenu</name>
    <message>
        <source>Deb&amp;ug</source>
        <translation>デバッグ(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Freeze Culling Camera</source>
        <translation>カリング用カメラを固定(&amp;F)</translation>
    </message>
    <message>
        <source>Finished &amp;Picture</source>
        <translation>完成画像(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Detail Levels</source>
        <translation>詳細レベル(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Overdraw</source>
        <translation>オーバードロー(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Wind</source>
        <translation>風(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Normals</source>
        <translation>法線(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Clouds</source>
        <translation>雲(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Trails</source>
        <translation>踏み跡(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Ground</source>
        <translation>地面(&amp;G)</translation>
    </message>
    <message>
        <source>Near Blades</source>
        <translation>近景の草</translation>
    </message>
    <message>
        <source>Middle Blades</source>
        <translation>中景の草</translation>
    </message>
    <message>
        <source>Far Blades</source>
        <translation>遠景の草</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>草カード</translation>
    </message>
    <message>
        <source>Painted Ground</source>
        <translation>地面の描画</translation>
    </message>
    <message>
        <source>&amp;Show Levels</source>
        <translation>表示するレベル(&amp;S)</translation>
    </message>
    <message>
        <source>G&amp;rowth</source>
        <translation>生育(&amp;R)</translation>
    </message>
</context>
<context>
    <name>sward::DockGrip</name>
    <message>
        <source>Close %1</source>
        <translation>%1 を閉じる</translation>
    </message>
</context>
<context>
    <name>sward::Docks</name>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>&amp;Viewport Alone</source>
        <translation>ビューポートのみ(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>レイアウトをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>&amp;Workspace</source>
        <translation>ワークスペース(&amp;W)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>ルック</translation>
    </message>
    <message>
        <source>The library, the outline and the inspector</source>
        <translation>ライブラリ、アウトライン、インスペクター</translation>
    </message>
    <message>
        <source>Cards and wires</source>
        <translation>カードとワイヤー</translation>
    </message>
    <message>
        <source>The GLSL, beside its controls</source>
        <translation>GLSL とそのコントロール</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>The library, the cards and the code together</source>
        <translation>ライブラリ、カード、コードをまとめて表示</translation>
    </message>
</context>
<context>
    <name>sward::DoctorDialog</name>
    <message>
        <source>Check Graphics Driver</source>
        <translation>グラフィックスドライバーを検査</translation>
    </message>
    <message>
        <source>Drawing each built-in look, to compare it with its known picture…</source>
        <translation>組み込みのルックを順に描画し、基準の画像と比較しています…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Done. Nothing has been sent anywhere.</source>
        <translation>完了しました。どこにも送信していません。</translation>
    </message>
</context>
<context>
    <name>sward::Document</name>
    <message>
        <source>Change %1</source>
        <translation>%1 を変更</translation>
    </message>
    <message>
        <source>Reload from Disk</source>
        <translation>ディスクから再読み込み</translation>
    </message>
</context>
<context>
    <name>sward::EditActions</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Undo Typing</source>
        <translation>入力を元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>元に戻す(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo Typing</source>
        <translation>入力をやり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>やり直す(&amp;R) %1</translation>
    </message>
</context>
<context>
    <name>sward::EditorPanel</name>
    <message>
        <source>Find…</source>
        <translation>検索…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>置換…</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>次を検索</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>前を検索</translation>
    </message>
    <message>
        <source>Next Problem</source>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>入力補完</translation>
    </message>
    <message>
        <source>Toggle Comment</source>
        <translation>コメントの切り替え</translation>
    </message>
    <message>
        <source>Go to Definition</source>
        <translation>定義へ移動</translation>
    </message>
    <message>
        <source>Show Control</source>
        <translation>コントロールを表示</translation>
    </message>
    <message>
        <source>Probe Expression</source>
        <translation>式をプローブ</translation>
    </message>
    <message>
        <source>Promote to Parameter…</source>
        <translation>パラメーター化…</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Pause Live Compiling</source>
        <translation>ライブコンパイルを一時停止</translation>
    </message>
    <message>
        <source>Live compiling is paused.</source>
        <translation>ライブコンパイルは一時停止中です。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Compile Now</source>
        <translation>今すぐコンパイル</translation>
    </message>
    <message>
        <source>Open Module…</source>
        <translation>モジュールを開く…</translation>
    </message>
    <message>
        <source>Add an effect</source>
        <translation>エフェクトを追加</translation>
    </message>
    <message>
        <source>New Wind Effect…</source>
        <translation>風のエフェクトを新規作成…</translation>
    </message>
    <message>
        <source>New Color Effect…</source>
        <translation>色のエフェクトを新規作成…</translation>
    </message>
    <message>
        <source>Add Module from File…</source>
        <translation>ファイルからモジュールを追加…</translation>
    </message>
    <message>
        <source>Show Differences from Built-in</source>
        <translation>組み込み版との差分を表示</translation>
    </message>
    <message>
        <source>Open in External Editor</source>
        <translation>外部エディターで開く</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>タブを閉じる</translation>
    </message>
    <message>
        <source>Fold or Unfold All</source>
        <translation>すべて折りたたみ/展開</translation>
    </message>
    <message>
        <source>Wrap Long Lines</source>
        <translation>長い行を折り返す</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>文字を大きく</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>文字を小さく</translation>
    </message>
    <message>
        <source>Normal Text Size</source>
        <translation>標準の文字サイズ</translation>
    </message>
    <message>
        <source>This file is part of Sward. Copy what you need into a module.</source>
        <translation>このファイルは Sward の一部です。必要な部分をモジュールにコピーしてください。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Revert to Built-in</source>
        <translation>組み込み版に戻す</translation>
    </message>
    <message>
        <source>Remove Module…</source>
        <translation>モジュールを削除…</translation>
    </message>
    <message>
        <source>Probing %1</source>
        <translation>%1 をプローブ中</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Find in All Modules…</source>
        <translation>すべてのモジュールを検索…</translation>
    </message>
    <message>
        <source>Dim Annotations</source>
        <translation>アノテーションを薄く表示</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>表示</translation>
    </message>
</context>
<context>
    <name>sward::EntryGrid</name>
    <message>
        <source>No picture</source>
        <translation>画像なし</translation>
    </message>
    <message>
        <source>Rendering…</source>
        <translation>描画中…</translation>
    </message>
    <message>
        <source>Looks and presets</source>
        <translation>ルックとプリセット</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>見つかりません</translation>
    </message>
</context>
<context>
    <name>sward::ExportAction</name>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Export to an engine, or as a picture or a loop (Ctrl+E)</source>
        <translation>エンジンへ、または画像やループとしてエクスポート (Ctrl+E)</translation>
    </message>
</context>
<context>
    <name>sward::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>エクスポートする内容</translation>
    </message>
    <message>
        <source>For a game</source>
        <translation>ゲーム用</translation>
    </message>
    <message>
        <source>To show</source>
        <translation>見せる用</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポート中…</translation>
    </message>
    <message>
        <source>Canceled. No file was changed.</source>
        <translation>キャンセルしました。ファイルは変更されていません。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>Exporting… %1</source>
        <translation>エクスポート中… %1</translation>
    </message>
</context>
<context>
    <name>sward::FieldEdge</name>
    <message>
        <source>Edge of the %L1 m field</source>
        <translation>%L1 m のフィールドの端</translation>
    </message>
</context>
<context>
    <name>sward::FileActions</name>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 を再読み込みしました</translation>
    </message>
    <message>
        <source>%1 is gone</source>
        <translation>%1 がなくなりました</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Collect Files</source>
        <translation>ファイルを収集(&amp;C)</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>「%1」の変更を保存しますか?</translation>
    </message>
    <message>
        <source>They are lost if you don’t.</source>
        <translation>保存しないと変更は失われます。</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <translation>保存しない(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Looks and shaders (*.sward *.%1);;All files (*)</source>
        <translation>ルックとシェーダー (*.sward *.%1);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Shaders (*.%1)</source>
        <translation>シェーダー (*.%1)</translation>
    </message>
    <message>
        <source>Looks (*.sward)</source>
        <translation>ルック (*.sward)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Every file that this look uses is already in its folder.</source>
        <translation>このルックが使うファイルは、すべてルックのフォルダー内にあります。</translation>
    </message>
    <message>
        <source>Copy these files beside the look, and save it?</source>
        <translation>これらのファイルをルックの隣にコピーして保存しますか?</translation>
    </message>
    <message>
        <source>&amp;Collect</source>
        <translation>収集(&amp;C)</translation>
    </message>
    <message>
        <source>Collect Files</source>
        <translation>ファイルを収集</translation>
    </message>
    <message>
        <source>Another program changed “%1”, and you have unsaved changes.</source>
        <translation>未保存の変更がある「%1」が、他のプログラムによって変更されました。</translation>
    </message>
    <message>
        <source>To keep both, save yours under another name.</source>
        <translation>両方を残すには、自分の版を別の名前で保存してください。</translation>
    </message>
    <message>
        <source>Save Mine &amp;As…</source>
        <translation>自分の版を別名で保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Load Theirs</source>
        <translation>相手の版を読み込む(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>自分の版を残す(&amp;K)</translation>
    </message>
    <message>
        <source>%1-mine.%2</source>
        <translation>%1-自分の版.%2</translation>
    </message>
</context>
<context>
    <name>sward::FileControl</name>
    <message>
        <source>Load File…</source>
        <translation>ファイルを読み込む…</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>再リンク…</translation>
    </message>
    <message>
        <source>Relink %1</source>
        <translation>%1 を再リンク</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>%1 を読み込む</translation>
    </message>
    <message>
        <source>Supported files (%1)</source>
        <translation>対応ファイル (%1)</translation>
    </message>
    <message>
        <source>How It Was Read…</source>
        <translation>読み込み方を表示…</translation>
    </message>
</context>
<context>
    <name>sward::FileDrop</name>
    <message>
        <source>Apply %1</source>
        <translation>%1 を適用</translation>
    </message>
    <message>
        <source>Applied %1</source>
        <translation>%1 を適用しました</translation>
    </message>
    <message>
        <source>Parts of “%1” did not fit this look:

%2</source>
        <translation>「%1」の一部はこのルックに合いませんでした:

%2</translation>
    </message>
    <message>
        <source>Use %1 as</source>
        <translation>%1 の用途</translation>
    </message>
    <message>
        <source>Reference Picture</source>
        <translation>参考画像</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Painted Map</source>
        <translation>ペイントマップ</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Use File</source>
        <translation>ファイルを使用</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>%1 を追加しました</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Nothing in this look can use %1. Sward takes looks, presets, shaders, pictures, heightmaps, palettes, gradients, lookup tables, and meshes in glTF, OBJ and FBX.</source>
        <translation>このルックに %1 を使えるものはありません。Sward が扱えるのは、ルック、プリセット、シェーダー、画像、ハイトマップ、パレット、グラデーション、LUT、glTF・OBJ・FBX のメッシュです。</translation>
    </message>
</context>
<context>
    <name>sward::FilePreview</name>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>The chosen file</source>
        <translation>選択したファイル</translation>
    </message>
    <message>
        <source>Making the files, without writing them…</source>
        <translation>書き込まずにファイルを生成しています…</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>ファイル: %1</translation>
    </message>
    <message>
        <source>This file is neither text nor a picture.</source>
        <translation>このファイルはテキストでも画像でもありません。</translation>
    </message>
</context>
<context>
    <name>sward::FileStrip</name>
    <message>
        <source>Keep Its Meters</source>
        <translation>メートル値を使う</translation>
    </message>
    <message>
        <source>The look gives the land another height than the file does.</source>
        <translation>ルックがファイルとは異なる高さを地形に与えています。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Another File…</source>
        <translation>別のファイル…</translation>
    </message>
    <message>
        <source>Supported files (%1)</source>
        <translation>対応ファイル (%1)</translation>
    </message>
</context>
<context>
    <name>sward::FindBar</name>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後の文字列</translation>
    </message>
    <message>
        <source>Aa</source>
        <translation>Aa</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>大文字と小文字を区別</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>単語単位</translation>
    </message>
    <message>
        <source>Regular expression; \1 in the replacement is a group</source>
        <translation>正規表現。置換後の \1 はグループを表します</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>前の一致</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次の一致</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Replace this match (Enter)</source>
        <translation>この一致を置換 (Enter)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Replace every match</source>
        <translation>すべての一致を置換</translation>
    </message>
    <message>
        <source>Bad pattern</source>
        <translation>不正なパターン</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 件</translation>
    </message>
    <message>
        <source>Find in all modules</source>
        <translation>すべてのモジュールを検索</translation>
    </message>
</context>
<context>
    <name>sward::FlightHint</name>
    <message>
        <source>WASD: fly · Q, E: down, up
Shift: faster · Wheel: speed ×%L1</source>
        <translation>WASD: 飛行 · Q、E: 下降、上昇
Shift: 加速 · ホイール: 速度 ×%L1</translation>
    </message>
</context>
<context>
    <name>sward::FocusStrip</name>
    <message>
        <source>Click to &amp;Focus</source>
        <translation>クリックでピント合わせ(&amp;F)</translation>
    </message>
    <message>
        <source>Stop choosing. Escape does too.</source>
        <translation>選択を終了します。Esc キーでも終了できます。</translation>
    </message>
    <message>
        <source>Click what should be sharp.</source>
        <translation>ピントを合わせたい所をクリックします。</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>ピント</translation>
    </message>
    <message>
        <source>Focus: %L1 m</source>
        <translation>ピント: %L1 m</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>sward::FolderExporter</name>
    <message>
        <source>Exported to %1</source>
        <translation>%1 にエクスポートしました</translation>
    </message>
    <message>
        <source>%1 is outside the look’s folder. Use File &gt; Export to pack it.</source>
        <translation>%1 はルックのフォルダーの外にあります。同梱するには「ファイル &gt; エクスポート」を使ってください。</translation>
    </message>
    <message>
        <source>Not exported: %1</source>
        <translation>エクスポートしませんでした: %1</translation>
    </message>
    <message>
        <source>%1 holds other work. Use File &gt; Export to replace it.</source>
        <translation>%1 には別の作業内容があります。置き換えるには「ファイル &gt; エクスポート」を使ってください。</translation>
    </message>
    <message>
        <source>Finishing the export of your last save…</source>
        <translation>最後の保存のエクスポートを完了しています…</translation>
    </message>
</context>
<context>
    <name>sward::GradientEditor</name>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Add a stop (Insert), or click the bar</source>
        <translation>分岐点を追加 (Insert)。バーのクリックでも追加できます</translation>
    </message>
    <message>
        <source>Remove the stop (Delete)</source>
        <translation>分岐点を削除 (Delete)</translation>
    </message>
    <message>
        <source>Reverse the gradient</source>
        <translation>グラデーションを反転</translation>
    </message>
</context>
<context>
    <name>sward::GroundRows</name>
    <message>
        <source>From the &amp;View</source>
        <translation>ビューから(&amp;V)</translation>
    </message>
    <message>
        <source>Takes the place that the viewport&apos;s camera looks at.</source>
        <translation>ビューポートのカメラが見ている位置を使います。</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>The side of the ground&apos;s tile.</source>
        <translation>地面タイルの一辺。</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>解像度</translation>
    </message>
    <message>
        <source>%1 × %1 pixels</source>
        <translation>%1 × %1 ピクセル</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>位置(&amp;P)</translation>
    </message>
    <message>
        <source>Sp&amp;an</source>
        <translation>範囲(&amp;A)</translation>
    </message>
</context>
<context>
    <name>sward::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Moving Around</source>
        <translation>視点の操作(&amp;M)</translation>
    </message>
    <message>
        <source>Drag in the picture to orbit, or to pan the top-down view.
Shift+drag, or drag with the right button, to pan.
Scroll, or Ctrl+drag, to zoom.
While you paint, hold Alt or use the middle button.

Home returns to the look’s camera, and Space plays and pauses.
Drag a walker to lead it through the grass.
Drop a look, preset, palette, heightmap or picture on the window.</source>
        <translation>画面をドラッグすると回転します (トップダウンでは移動)。
Shift+ドラッグまたは右ドラッグで移動します。
スクロールまたは Ctrl+ドラッグでズームします。
ペイント中は Alt を押すか、中ボタンを使います。

Home でルックのカメラに戻り、Space で再生/一時停止します。
歩行者をドラッグすると、草の中を歩かせられます。
ルック、プリセット、パレット、ハイトマップ、画像はウィンドウにドロップできます。</translation>
    </message>
    <message>
        <source>&amp;About Sward</source>
        <translation>Sward について(&amp;A)</translation>
    </message>
    <message>
        <source>Sward %1

An editor for stylized grass, built with Qt %2 and QScintilla. It is free software under the GNU GPL, version 3, with no warranty.

Your looks and exports are your own, to use under any terms.</source>
        <translation>Sward %1

Qt %2 と QScintilla で作られた、スタイライズされた草原のエディターです。GNU GPL バージョン 3 に基づくフリーソフトウェアで、無保証です。

作成したルックとエクスポートはあなたのものであり、どのような条件でも利用できます。</translation>
    </message>
    <message>
        <source>Check Graphics &amp;Driver…</source>
        <translation>グラフィックスドライバーを検査(&amp;D)…</translation>
    </message>
</context>
<context>
    <name>sward::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>開いたときの状態</translation>
    </message>
</context>
<context>
    <name>sward::IdleNotice</name>
    <message>
        <source>No module declares %1, so its value has no effect.</source>
        <translation>%1 を宣言しているモジュールがないため、この値は効果がありません。</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Values like it: %1 more.</source>
        <translation>同様の値があと %1 個あります。</translation>
    </message>
    <message>
        <source>Drop All</source>
        <translation>すべて削除</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>Rename Value</source>
        <translation>値の名前を変更</translation>
    </message>
    <message>
        <source>Give its value to</source>
        <translation>値の移動先</translation>
    </message>
    <message>
        <source>Drop Values</source>
        <translation>値を削除</translation>
    </message>
    <message>
        <source>The water lies under all the ground here, whose lowest point is at %L1 m. Raise Water level to see it.</source>
        <translation>この付近では水面が地面より下にあります (地面の最低点は %L1 m)。水位を上げると見えるようになります。</translation>
    </message>
    <message>
        <source>The land is new, but the water is still at %L1 m, and any river is dug down to it. Set Water level to suit.</source>
        <translation>地形は新しくなりましたが、水位は %L1 m のままで、川はそこまで掘り下げられます。水位を合わせてください。</translation>
    </message>
</context>
<context>
    <name>sward::ImageControl</name>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>読み込む…</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>ペイント済み</translation>
    </message>
</context>
<context>
    <name>sward::InspectorPanel</name>
    <message>
        <source>Select a card or a layer in the outline.</source>
        <translation>アウトラインでカードかレイヤーを選んでください。</translation>
    </message>
    <message>
        <source>Vary this across the field with a node.</source>
        <translation>ノードを使って場所ごとに値を変えます。</translation>
    </message>
    <message>
        <source>Wired from %1, which is muted</source>
        <translation>%1 から接続（ミュート中）</translation>
    </message>
    <message>
        <source>Wired from %1</source>
        <translation>%1 から接続</translation>
    </message>
    <message>
        <source>Add another node to the one that drives this.</source>
        <translation>これを制御しているノードに、もう 1 つノードを加えます。</translation>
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
        <translation>ノードで表示</translation>
    </message>
    <message>
        <source>Show in Code</source>
        <translation>コードで表示</translation>
    </message>
</context>
<context>
    <name>sward::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>システムと同じ</translation>
    </message>
</context>
<context>
    <name>sward::LayerList</name>
    <message>
        <source>Layer name</source>
        <translation>レイヤー名</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Add reeds, clover, poppies or another species.</source>
        <translation>アシ、クローバー、ポピーなどの品種を追加できます。</translation>
    </message>
    <message>
        <source>Part of every look. Its cards say how much of it grows.</source>
        <translation>どのルックにも含まれます。生える量はカードで決めます。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Solo: show this layer alone</source>
        <translation>ソロ: このレイヤーだけを表示</translation>
    </message>
    <message>
        <source>%1 (%2). It can crowd out the layers above it.</source>
        <translation>%1（%2）。上にあるレイヤーを押しのけることができます。</translation>
    </message>
</context>
<context>
    <name>sward::LayersPanel</name>
    <message>
        <source>&amp;Layers</source>
        <translation>レイヤー(&amp;L)</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>レイヤー名を変更</translation>
    </message>
    <message>
        <source>&amp;Paint Where It Grows</source>
        <translation>生える場所をペイント(&amp;P)</translation>
    </message>
    <message>
        <source>Show &amp;Growth</source>
        <translation>生育を表示(&amp;G)</translation>
    </message>
    <message>
        <source>Edit G&amp;LSL</source>
        <translation>GLSL を編集(&amp;L)</translation>
    </message>
    <message>
        <source>Save as Sp&amp;ecies…</source>
        <translation>品種として保存(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>非表示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Solo</source>
        <translation>ソロ(&amp;S)</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上へ移動(&amp;U)</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>下へ移動(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>名前を変更(&amp;R)</translation>
    </message>
    <message>
        <source>Dupli&amp;cate</source>
        <translation>複製(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add a layer of a species. A look holds up to %1.</source>
        <translation>品種をレイヤーとして追加します。1 つのルックに最大 %1 個です。</translation>
    </message>
    <message>
        <source>Hide Layer</source>
        <translation>レイヤーを非表示</translation>
    </message>
    <message>
        <source>Show Layer</source>
        <translation>レイヤーを表示</translation>
    </message>
    <message>
        <source>Solo Layer</source>
        <translation>レイヤーをソロ表示</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>レイヤーを移動</translation>
    </message>
    <message>
        <source>Duplicate Layer</source>
        <translation>レイヤーを複製</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>レイヤーを削除</translation>
    </message>
</context>
<context>
    <name>sward::LevelStrip</name>
    <message>
        <source>Choose Surfaces</source>
        <translation>面を選択</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Stop choosing. Escape does too.</source>
        <translation>選択を終了します。Esc キーでも終了できます。</translation>
    </message>
    <message>
        <source>Click a material, or with Shift one object.</source>
        <translation>マテリアルをクリック。Shift でオブジェクト単位。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
</context>
<context>
    <name>sward::LibraryPanel</name>
    <message>
        <source>Save as Preset…</source>
        <translation>プリセットとして保存…</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 を開く</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>%1 を適用</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>ライブラリを検索</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Kind of preset</source>
        <translation>プリセットの種類</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Show My Presets&apos; Folder</source>
        <translation>自分のプリセットのフォルダーを表示</translation>
    </message>
    <message>
        <source>Add Team Folder…</source>
        <translation>チームフォルダーを追加…</translation>
    </message>
    <message>
        <source>Add Team Folder</source>
        <translation>チームフォルダーを追加</translation>
    </message>
    <message>
        <source>Stop Watching %1</source>
        <translation>%1 の監視をやめる</translation>
    </message>
    <message>
        <source>Left out of the library:</source>
        <translation>ライブラリから除外されたもの:</translation>
    </message>
    <message>
        <source>Applied, but for what did not fit this look:</source>
        <translation>適用しました。次はこのルックに合わないため除外しました:</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>Save Layer as Species…</source>
        <translation>レイヤーを品種として保存…</translation>
    </message>
    <message>
        <source>Take Look off the List</source>
        <translation>ルックを一覧から外す</translation>
    </message>
    <message>
        <source>Preview of %1 · click to open it</source>
        <translation>%1 のプレビュー · クリックで開く</translation>
    </message>
    <message>
        <source>Preview of %1 · click to add it</source>
        <translation>%1 のプレビュー · クリックで追加</translation>
    </message>
    <message>
        <source>Preview of %1 · click to apply it</source>
        <translation>%1 のプレビュー · クリックで適用</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>コピーを保存…</translation>
    </message>
    <message>
        <source>Copied to %1</source>
        <translation>%1 にコピーしました</translation>
    </message>
    <message>
        <source>Looks and presets in %1 are now listed here, marked Team.</source>
        <translation>%1 のルックとプリセットが「チーム」の印付きでここに表示されます。</translation>
    </message>
    <message>
        <source>This look already has all that %1 holds.</source>
        <translation>このルックには、%1 の内容がすでにすべて入っています。</translation>
    </message>
    <message>
        <source>The desktop has no file manager. Your presets are in %1.</source>
        <translation>デスクトップにファイルマネージャーがありません。プリセットは %1 にあります。</translation>
    </message>
</context>
<context>
    <name>sward::MainWindow</name>
    <message>
        <source>Welcome</source>
        <translation>ようこそ</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>コード(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>ウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>負荷</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
</context>
<context>
    <name>sward::MatchList</name>
    <message>
        <source>Matches in all modules</source>
        <translation>すべてのモジュールでの一致</translation>
    </message>
    <message>
        <source>%L1 more, which F3 goes on to</source>
        <translation>ほか %L1 件（F3 で移動）</translation>
    </message>
</context>
<context>
    <name>sward::ModuleTabs</name>
    <message>
        <source>Open a module (Ctrl+P)</source>
        <translation>モジュールを開く (Ctrl+P)</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>モジュール</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>タブを閉じる</translation>
    </message>
    <message>
        <source>errors</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>編集済み</translation>
    </message>
    <message>
        <source>own</source>
        <translation>独自</translation>
    </message>
    <message>
        <source>This look&apos;s own copy, with unsaved edits.</source>
        <translation>このルック独自のコピー。未保存の編集があります。</translation>
    </message>
    <message>
        <source>This look&apos;s own copy.</source>
        <translation>このルック独自のコピー。</translation>
    </message>
    <message>
        <source>Built in.</source>
        <translation>組み込み。</translation>
    </message>
    <message>
        <source>Open a module</source>
        <translation>モジュールを開く</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>optional feature</source>
        <translation>追加機能</translation>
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
        <translation>ノードキャンバス</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Drag a wire here to vary this across the field, or click to choose a node.</source>
        <translation>ここにワイヤーをドラッグすると、場所ごとに値を変えられます。クリックするとノードを選べます。</translation>
    </message>
    <message>
        <source>Drag to a socket, or click to choose a parameter.</source>
        <translation>ソケットへドラッグするか、クリックしてパラメーターを選びます。</translation>
    </message>
    <message>
        <source>Shows this node’s output on the field (V).</source>
        <translation>このノードの出力をフィールドに表示します (V)。</translation>
    </message>
</context>
<context>
    <name>sward::NoteList</name>
    <message>
        <source>Before you export</source>
        <translation>エクスポートの前に</translation>
    </message>
    <message>
        <source>Fix these first</source>
        <translation>先に修正してください</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Not carried</source>
        <translation>含まれないもの</translation>
    </message>
    <message>
        <source>Taken from outside the look’s folder</source>
        <translation>ルックのフォルダーの外から使用</translation>
    </message>
</context>
<context>
    <name>sward::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>sward::NumberControl</name>
    <message>
        <source>%1 takes a number, not &quot;%2&quot;.</source>
        <translation>%1 には「%2」ではなく数値を入力してください。</translation>
    </message>
    <message>
        <source>%1 stops at %2.</source>
        <translation>%1 は %2 が限界です。</translation>
    </message>
</context>
<context>
    <name>sward::OutlinePanel</name>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
</context>
<context>
    <name>sward::PaintStrip</name>
    <message>
        <source>Color</source>
        <translation>色</translation>
    </message>
    <message>
        <source>&amp;Paint</source>
        <translation>ペイント(&amp;P)</translation>
    </message>
    <message>
        <source>Painted map</source>
        <translation>ペイントマップ</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>The brush’s width on the ground. [ and ] change it.</source>
        <translation>地面でのブラシの幅。[ と ] で変更できます。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>How much paint one stroke lays down.</source>
        <translation>1 ストロークで塗る量。</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>ぼかし</translation>
    </message>
    <message>
        <source>How far its edge fades.</source>
        <translation>縁をぼかす幅。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Take paint away. Holding Ctrl does too.</source>
        <translation>ペイントを消します。Ctrl を押しながらでも消せます。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Take all paint off this map.</source>
        <translation>このマップのペイントをすべて消します。</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>ノード %1</translation>
    </message>
    <message>
        <source>0 paints black, and 1 white. %1</source>
        <translation>0 は黒、1 は白で塗ります。%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Paint density, height, color and flowers, or sculpt the ground (Ctrl+B)</source>
        <translation>密度、高さ、色、花をペイント、または地面をスカルプト (Ctrl+B)</translation>
    </message>
    <message>
        <source>%1: Raise</source>
        <translation>%1: 上げる</translation>
    </message>
    <message>
        <source>%1: Lower</source>
        <translation>%1: 下げる</translation>
    </message>
    <message>
        <source>%1: Smooth</source>
        <translation>%1: ならす</translation>
    </message>
</context>
<context>
    <name>sward::PaletteControl</name>
    <message>
        <source>Empty</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>sward::PaletteEditor</name>
    <message>
        <source>Load File…</source>
        <translation>ファイルを読み込む…</translation>
    </message>
    <message>
        <source>Add a color (Insert)</source>
        <translation>色を追加 (Insert)</translation>
    </message>
    <message>
        <source>Remove the color (Delete)</source>
        <translation>色を削除 (Delete)</translation>
    </message>
    <message>
        <source>No colors yet</source>
        <translation>色はまだありません</translation>
    </message>
</context>
<context>
    <name>sward::PathControl</name>
    <message>
        <source>Draw…</source>
        <translation>描く…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
</context>
<context>
    <name>sward::PathStrip</name>
    <message>
        <source>P&amp;aths</source>
        <translation>パス(&amp;A)</translation>
    </message>
    <message>
        <source>Draw paths and rivers on the ground</source>
        <translation>地面に小道や川を描く</translation>
    </message>
    <message>
        <source>What to draw</source>
        <translation>描く対象</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Start another with the next click. Escape does too.</source>
        <translation>次のクリックで新しく描き始めます。Escape でも同じです。</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Turn it around, which swaps a river’s banks.</source>
        <translation>向きを逆にします。川の左右の岸が入れ替わります。</translation>
    </message>
    <message>
        <source>Remove Point</source>
        <translation>点を削除</translation>
    </message>
    <message>
        <source>Remove the chosen point. Delete does too, and so does Ctrl with a click.</source>
        <translation>選択した点を削除します。Delete や Ctrl+クリックでも同じです。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Remove them all.</source>
        <translation>すべて削除します。</translation>
    </message>
    <message>
        <source>Click to add a point.</source>
        <translation>クリックで点を追加します。</translation>
    </message>
</context>
<context>
    <name>sward::PathTool</name>
    <message>
        <source>Remove Point</source>
        <translation>点を削除</translation>
    </message>
    <message>
        <source>Reverse Path</source>
        <translation>パスを反転</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>点を移動</translation>
    </message>
    <message>
        <source>There can be %1 points at most, within %2 m of the origin.</source>
        <translation>点は最大 %1 個で、原点から %2 m 以内に限られます。</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>点を追加</translation>
    </message>
    <message>
        <source>A look has one level of water, so the river is dug %L1 m down here. Raise Water level for lower banks.</source>
        <translation>ルックの水位は 1 つだけなので、川はここで %L1 m 掘り下げられます。岸を低くするには水位を上げてください。</translation>
    </message>
    <message>
        <source>This point is outside the %L1 m field, so no plants grow here. F frames the field.</source>
        <translation>この点は %L1 m のフィールドの外にあるため、植物は生えません。F でフィールド全体を表示します。</translation>
    </message>
    <message>
        <source>There is no ground under the pointer, so no point was added.</source>
        <translation>ポインターの下に地面がないため、点は追加されませんでした。</translation>
    </message>
</context>
<context>
    <name>sward::PicturePage</name>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>品質</translation>
    </message>
    <message>
        <source>Low quality</source>
        <translation>低品質</translation>
    </message>
    <message>
        <source>Medium quality</source>
        <translation>中品質</translation>
    </message>
    <message>
        <source>High quality</source>
        <translation>高品質</translation>
    </message>
    <message>
        <source>Ca&amp;mera</source>
        <translation>カメラ(&amp;M)</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>縦長</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>サイズ(&amp;Z)</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>MP4 movie</source>
        <translation>MP4 動画</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>アニメーション GIF</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>連番 PNG フレーム</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>毎秒のフレーム数</translation>
    </message>
    <message>
        <source> fps</source>
        <translation> fps</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>形式(&amp;F)</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>A movie whose last frame runs on into its first, with no seam.</source>
        <translation>最後のフレームが最初のフレームへ継ぎ目なくつながる動画。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>As in the viewport</source>
        <translation>ビューポートと同じ</translation>
    </message>
    <message>
        <source>Rendering a preview…</source>
        <translation>プレビューをレンダリング中…</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>エクスポート先</translation>
    </message>
    <message>
        <source>Replace “%1” and the frames after it?</source>
        <translation>「%1」とそれ以降のフレームを置き換えますか?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>%1 にエクスポートしました</translation>
    </message>
    <message>
        <source>This moment of the look, as a PNG, JPEG, WebP or TIFF of up to 8K, or as an EXR of its light before the grade.</source>
        <translation>ルックのこの瞬間を、最大 8K の PNG、JPEG、WebP、TIFF、またはグレーディング前の光の EXR にします。</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.webp *.tif *.tiff *.exr)</source>
        <translation>画像 (*.png *.jpg *.jpeg *.webp *.tif *.tiff *.exr)</translation>
    </message>
    <message>
        <source>Refined</source>
        <translation>高精細</translation>
    </message>
    <message>
        <source>Clean edges and soft shadows, as in the paused viewport. It takes many times as long.</source>
        <translation>一時停止中のビューポートと同じ、滑らかな輪郭と柔らかい影。何倍も時間がかかります。</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>Leaves out the sky, the ground and the lens, for compositing. It needs the field view, and PNG, WebP, TIFF or EXR.</source>
        <translation>合成用に空、地面、レンズを省きます。フィールドビューと、PNG、WebP、TIFF、EXR のいずれかが必要です。</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>長さ(&amp;L)</translation>
    </message>
    <message>
        <source>An MP4 has even sides, so it will be %1 × %2.</source>
        <translation>MP4 の辺は偶数になるため、%1 × %2 になります。</translation>
    </message>
</context>
<context>
    <name>sward::PlayStrip</name>
    <message>
        <source>Pla&amp;y</source>
        <translation>プレイ(&amp;Y)</translation>
    </message>
    <message>
        <source>Walk, cut and blast, as a game would (F6)</source>
        <translation>ゲームのように歩き、刈り、爆風を起こす (F6)</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>持続</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>刈る</translation>
    </message>
    <message>
        <source>Drag to mow (1)</source>
        <translation>ドラッグして刈る (1)</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>燃やす</translation>
    </message>
    <message>
        <source>Drag to leave ash (2)</source>
        <translation>ドラッグして灰を残す (2)</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>爆風</translation>
    </message>
    <message>
        <source>Click for a ring that spreads (3)</source>
        <translation>クリックで広がる輪 (3)</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>Hold for a helicopter’s wind (4)</source>
        <translation>押している間、ヘリコプターの風 (4)</translation>
    </message>
    <message>
        <source>How long a new cut or burn stays before it starts to grow back.</source>
        <translation>新しい刈り跡や焼け跡が生え戻り始めるまでの時間。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Let all the grass stand again.</source>
        <translation>すべての草を元に戻します。</translation>
    </message>
</context>
<context>
    <name>sward::PlayTool</name>
    <message>
        <source>WASD or arrows: walk · 1 to 4: choose what the left button does
Right button: blast · Alt+drag: orbit · Esc: leave</source>
        <translation>WASD または矢印: 歩く · 1〜4: 左ボタンの動作を選ぶ
右ボタン: 爆風 · Alt+ドラッグ: 回転 · Esc: 終了</translation>
    </message>
</context>
<context>
    <name>sward::PresetChecklist</name>
    <message>
        <source>Presets that ship</source>
        <translation>同梱するプリセット</translation>
    </message>
    <message>
        <source>Wind: %1</source>
        <translation>風: %1</translation>
    </message>
    <message>
        <source>Color: %1</source>
        <translation>色: %1</translation>
    </message>
    <message>
        <source>Clouds: %1</source>
        <translation>雲: %1</translation>
    </message>
    <message>
        <source>Built-in presets to ship</source>
        <translation>同梱する内蔵プリセット</translation>
    </message>
    <message>
        <source>Your presets to ship</source>
        <translation>同梱する自作プリセット</translation>
    </message>
    <message>
        <source>Team presets to ship</source>
        <translation>同梱するチームのプリセット</translation>
    </message>
    <message>
        <source>%1 (has wires)</source>
        <translation>%1 (ワイヤーあり)</translation>
    </message>
    <message>
        <source>A game cannot blend to a preset that has wires. Apply it to the look instead.</source>
        <translation>ワイヤーのあるプリセットには、ゲームでブレンドできません。代わりにルックに適用してください。</translation>
    </message>
</context>
<context>
    <name>sward::PresetStore</name>
    <message>
        <source>&quot;%1&quot; is not one of your own presets.</source>
        <translation>「%1」は自分のプリセットではありません。</translation>
    </message>
    <message>
        <source>There is no wind, color or clouds preset &quot;%1&quot;. &quot;sward presets&quot; lists them.</source>
        <translation>風、色、雲のプリセットに「%1」はありません。「sward presets」で一覧を表示できます。</translation>
    </message>
    <message>
        <source>Several presets are called &quot;%1&quot;. Write one of: %2.</source>
        <translation>「%1」という名前のプリセットが複数あります。次のいずれかを書いてください: %2。</translation>
    </message>
    <message>
        <source>A preset needs a name.</source>
        <translation>プリセットには名前が必要です。</translation>
    </message>
    <message>
        <source>You already have a preset called &quot;%1&quot;.</source>
        <translation>「%1」という名前のプリセットはすでにあります。</translation>
    </message>
    <message>
        <source>The file cannot be deleted: %1.</source>
        <translation>ファイルを削除できません: %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a species. Add it to a look with --add.</source>
        <translation>&quot;%1&quot; は品種です。--add でルックに追加してください。</translation>
    </message>
    <message>
        <source>There is no species &quot;%1&quot;. These are the species: %2.</source>
        <translation>品種 &quot;%1&quot; はありません。品種は次のとおりです: %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a %2 preset, not a species. Use --apply.</source>
        <translation>&quot;%1&quot; は品種ではなく %2 のプリセットです。--apply を使ってください。</translation>
    </message>
</context>
<context>
    <name>sward::Probe</name>
    <message>
        <source>Only a look&apos;s modules can be probed, not a single-file shader.</source>
        <translation>プローブできるのはルックのモジュールだけで、単一ファイルのシェーダーには使えません。</translation>
    </message>
    <message>
        <source>To probe, select an expression inside one of a module&apos;s functions.</source>
        <translation>プローブするには、モジュールの関数内で式を選択してください。</translation>
    </message>
    <message>
        <source>“%1” cannot be probed. Select a whole number, vector or condition, in code that compiles. (%2)</source>
        <translation>「%1」はプローブできません。コンパイルできるコードの中で、数値、ベクトル、条件の全体を選択してください。(%2)</translation>
    </message>
</context>
<context>
    <name>sward::ProbeReadout</name>
    <message>
        <source>Height %L1 m · Slope %L2° · Grass %L3/m²</source>
        <translation>高さ %L1 m · 傾斜 %L2° · 草 %L3/m²</translation>
    </message>
</context>
<context>
    <name>sward::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
</context>
<context>
    <name>sward::Recovery</name>
    <message>
        <source>Sward stopped unexpectedly. Its copy is from %1.</source>
        <translation>Sward が予期せず終了しました。コピーの日時は %1 です。</translation>
    </message>
    <message>
        <source>%1 stays as it is until you save.</source>
        <translation>保存するまで %1 は変更されません。</translation>
    </message>
    <message>
        <source>That file is newer than the copy. After restoring, Undo goes back to it.</source>
        <translation>そのファイルはコピーより新しいものです。復元した後でも「元に戻す」で戻れます。</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so save often. %1</source>
        <translation>復元用のコピーを作れないため、こまめに保存してください。%1</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>未保存の作業を復元(&amp;V)…</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>復元できる未保存の作業はありません。</translation>
    </message>
    <message>
        <source>This look’s shaders were running when Sward stopped, so they are paused. Check your last edit, then resume.</source>
        <translation>Sward が終了したときにこのルックのシェーダーが動いていたため、一時停止しています。最後の編集を確認してから再開してください。</translation>
    </message>
    <message>
        <source>The shaders are paused. Resume them under the code.</source>
        <translation>シェーダーは一時停止中です。コードの下から再開できます。</translation>
    </message>
    <message>
        <source>The graphics driver was reset, and Sward has rebuilt the picture.</source>
        <translation>グラフィックスドライバーがリセットされたため、表示を作り直しました。</translation>
    </message>
    <message>
        <source>The graphics driver was reset twice, so the shaders are paused. They may ask too much of it.</source>
        <translation>グラフィックスドライバーが 2 回リセットされたため、シェーダーを一時停止しました。負荷が高すぎる可能性があります。</translation>
    </message>
    <message>
        <source>A recovery copy cannot be read.</source>
        <translation>復元用のコピーを読み込めません。</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>後で(&amp;L)</translation>
    </message>
    <message>
        <source>Restore the unsaved changes to “%1”?</source>
        <translation>「%1」の未保存の変更を復元しますか?</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
</context>
<context>
    <name>sward::ReferencePicture</name>
    <message>
        <source>Reference picture</source>
        <translation>参考画像</translation>
    </message>
    <message>
        <source>Drag a box around the grass to match.</source>
        <translation>色を合わせたい草をドラッグで囲んでください。</translation>
    </message>
    <message>
        <source>Drop a picture here,
or click to choose one</source>
        <translation>ここに画像をドロップするか、
クリックして選択</translation>
    </message>
    <message>
        <source>Drag a box around the grass</source>
        <translation>草をドラッグで囲む</translation>
    </message>
</context>
<context>
    <name>sward::ReferenceStrip</name>
    <message>
        <source>&amp;Reference</source>
        <translation>参考画像(&amp;R)</translation>
    </message>
    <message>
        <source>Pin a picture, and match its colors</source>
        <translation>画像を固定して、その色に合わせる</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Choose Picture…</source>
        <translation>画像を選択…</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>重ねる</translation>
    </message>
    <message>
        <source>Lay the picture over the viewport, in place of beside it.</source>
        <translation>画像をビューポートの横ではなく、上に重ねます。</translation>
    </message>
    <message>
        <source>Match Colors</source>
        <translation>色を合わせる</translation>
    </message>
    <message>
        <source>Adjust the gradients and patches until the grass has the colors in the box.</source>
        <translation>草が枠内の色になるよう、グラデーションと色むらを調整します。</translation>
    </message>
    <message>
        <source>Reference Picture</source>
        <translation>参考画像</translation>
    </message>
    <message>
        <source>Pictures (*.%1)</source>
        <translation>画像 (*.%1)</translation>
    </message>
    <message>
        <source>Matching colors…</source>
        <translation>色を合わせています…</translation>
    </message>
    <message>
        <source>The grass now has the picture’s dark, middle and bright tones.</source>
        <translation>草が画像の暗部、中間、明部のトーンになりました。</translation>
    </message>
    <message>
        <source>This is as close as color comes. The light and the grade keep the grass from the picture’s tones.</source>
        <translation>色で近づけられるのはここまでです。光とグレーディングの影響で、画像のトーンには届きません。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込み中…</translation>
    </message>
    <message>
        <source>The reference picture is no longer pinned. %1</source>
        <translation>参考画像の固定を解除しました。%1</translation>
    </message>
</context>
<context>
    <name>sward::SearchList</name>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>一致なし</translation>
    </message>
</context>
<context>
    <name>sward::SheetDialog</name>
    <message>
        <source>Contact Sheet</source>
        <translation>コンタクトシート</translation>
    </message>
    <message>
        <source>The snapshots, and the look as it is now</source>
        <translation>スナップショットと現在のルック</translation>
    </message>
    <message>
        <source>Every wind preset</source>
        <translation>風のプリセットすべて</translation>
    </message>
    <message>
        <source>Every color preset</source>
        <translation>色のプリセットすべて</translation>
    </message>
    <message>
        <source>Every cloud preset</source>
        <translation>雲のプリセットすべて</translation>
    </message>
    <message>
        <source>One parameter, over its range</source>
        <translation>1 つのパラメーターの全範囲</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Write…</source>
        <translation>書き出す…</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>内容(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Parameter</source>
        <translation>パラメーター(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;teps</source>
        <translation>段階数(&amp;T)</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>画像 (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Rendering the sheet…</source>
        <translation>シートをレンダリングしています…</translation>
    </message>
    <message>
        <source>This look has no parameter to sweep.</source>
        <translation>このルックにはスイープできるパラメーターがありません。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 を書き出しました</translation>
    </message>
</context>
<context>
    <name>sward::SpeciesMenu</name>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
</context>
<context>
    <name>sward::StatusBar</name>
    <message>
        <source>Live compiling is paused</source>
        <translation>ライブコンパイルは一時停止中</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>コンパイル中…</translation>
    </message>
    <message>
        <source>Compiled in %L1 ms</source>
        <translation>%L1 ms でコンパイル完了</translation>
    </message>
    <message>
        <source>The code has errors</source>
        <translation>コードにエラーがあります</translation>
    </message>
    <message>
        <source>The code has errors, so this is the last picture that worked</source>
        <translation>コードにエラーがあるため、最後に動作した状態を表示しています</translation>
    </message>
    <message>
        <source>Cannot read %1</source>
        <translation>%1 を読み込めません</translation>
    </message>
    <message>
        <source>%L1 of %L2 blades</source>
        <translation>草 %L1 / %L2 本</translation>
    </message>
    <message>
        <source>%L1 triangles</source>
        <translation>三角形 %L1</translation>
    </message>
    <message>
        <source>%L1 draw calls</source>
        <translation>ドローコール %L1</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込み中…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Problems: %L1</source>
        <translation>問題: %L1</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>描画中…</translation>
    </message>
</context>
<context>
    <name>sward::SurfaceList</name>
    <message>
        <source>Surfaces</source>
        <translation>面</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>Only as far as the vertices are</source>
        <translation>頂点カラーで制限</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Opaque</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Click Them in the Picture</source>
        <translation>画面でクリックして選択</translation>
    </message>
    <message>
        <source>With none ticked, all count.</source>
        <translation>未選択ならすべてが対象です。</translation>
    </message>
    <message>
        <source>Not in this level</source>
        <translation>このレベルにないもの</translation>
    </message>
</context>
<context>
    <name>sward::SurfacesControl</name>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Load a level first, on the Level card.</source>
        <translation>先に「レベル」カードでレベルを読み込んでください。</translation>
    </message>
</context>
<context>
    <name>sward::TargetPage</name>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>Export again on every &amp;save</source>
        <translation>保存するたびに再エクスポート(&amp;S)</translation>
    </message>
    <message>
        <source>An engine that watches the folder then shows each change.</source>
        <translation>フォルダーを監視しているエンジンに、変更がそのつど反映されます。</translation>
    </message>
    <message>
        <source>The whole look</source>
        <translation>ルック全体</translation>
    </message>
    <message>
        <source>Only the wind, for a shader of your own</source>
        <translation>風のみ (自作シェーダー用)</translation>
    </message>
    <message>
        <source>Only the color, for a shader of your own</source>
        <translation>色のみ (自作シェーダー用)</translation>
    </message>
    <message>
        <source>Only the clouds, for a shader of your own</source>
        <translation>雲のみ (自作シェーダー用)</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>フォルダー(&amp;F)</translation>
    </message>
    <message>
        <source>Co&amp;ntents</source>
        <translation>内容(&amp;N)</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>エクスポート先</translation>
    </message>
    <message>
        <source>Nothing is left out.</source>
        <translation>含まれないものはありません。</translation>
    </message>
    <message>
        <source>Checking the look…</source>
        <translation>ルックを確認中…</translation>
    </message>
    <message>
        <source>One function with its values. The top of its file says how to call it.</source>
        <translation>値を埋め込んだ関数 1 つ。呼び出し方はファイルの先頭に書かれています。</translation>
    </message>
    <message>
        <source>Exports always have the detail of Medium quality, whatever the viewport is set to.</source>
        <translation>ビューポートの設定にかかわらず、エクスポートの詳細度は常に品質「中」です。</translation>
    </message>
    <message>
        <source>B&amp;udget</source>
        <translation>予算(&amp;U)</translation>
    </message>
    <message>
        <source>Notes or files</source>
        <translation>注意点またはファイル</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>注意点</translation>
    </message>
    <message>
        <source>Files It Will Write</source>
        <translation>書き出されるファイル</translation>
    </message>
</context>
<context>
    <name>sward::TargetPreview</name>
    <message>
        <source>The field that this export draws</source>
        <translation>このエクスポートが描くフィールド</translation>
    </message>
    <message>
        <source>The look that the function is taken from</source>
        <translation>関数の元になるルック</translation>
    </message>
    <message>
        <source>Rendering a preview…</source>
        <translation>プレビューをレンダリング中…</translation>
    </message>
    <message>
        <source>There is no preview until the errors are fixed.</source>
        <translation>エラーを修正するまでプレビューは表示されません。</translation>
    </message>
    <message>
        <source>From above, as this export draws it</source>
        <translation>このエクスポートが描く真上からの絵</translation>
    </message>
</context>
<context>
    <name>sward::TimeRuler</name>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Drag to scrub through time. The arrow keys step. Drag a camera key to move it, and right-click to add or delete one.</source>
        <translation>ドラッグで時間を移動します。矢印キーで少しずつ動かせます。カメラキーはドラッグで移動し、右クリックで追加や削除ができます。</translation>
    </message>
    <message>
        <source>&amp;Replace with This View</source>
        <translation>このビューで置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete Camera Key</source>
        <translation>カメラキーを削除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Add Camera Key Here</source>
        <translation>ここにカメラキーを追加(&amp;A)</translation>
    </message>
</context>
<context>
    <name>sward::Timeline</name>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Re&amp;wind</source>
        <translation>先頭に戻す(&amp;W)</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>All motion repeats seamlessly after this long. At 0 it never repeats.</source>
        <translation>この長さで、すべての動きが継ぎ目なく繰り返されます。0 では繰り返しません。</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>一時停止 (Space)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>再生 (Space)</translation>
    </message>
    <message>
        <source>Add Camera &amp;Key</source>
        <translation>カメラキーを追加(&amp;K)</translation>
    </message>
    <message>
        <source>Keeps this view as a camera key at this time. The camera flies from key to key.</source>
        <translation>このビューを今の時刻のカメラキーにします。カメラはキーからキーへ飛びます。</translation>
    </message>
</context>
<context>
    <name>sward::ToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
</context>
<context>
    <name>sward::ViewActions</name>
    <message>
        <source>&amp;Quality</source>
        <translation>品質(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Field</source>
        <translation>フィールド(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Top-down</source>
        <translation>トップダウン(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>分割(&amp;S)</translation>
    </message>
    <message>
        <source>Quality of the picture. Lower is faster.</source>
        <translation>表示の品質。低いほど高速です。</translation>
    </message>
    <message>
        <source>%1 quality</source>
        <translation>品質: %1</translation>
    </message>
    <message>
        <source>&amp;Low</source>
        <translation>低(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Medium</source>
        <translation>中(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;High</source>
        <translation>高(&amp;H)</translation>
    </message>
</context>
<context>
    <name>sward::ViewPane</name>
    <message>
        <source>Field view</source>
        <translation>フィールドビュー</translation>
    </message>
    <message>
        <source>Top-down view</source>
        <translation>トップダウンビュー</translation>
    </message>
</context>
<context>
    <name>sward::Viewport</name>
    <message>
        <source>Growing the grass…</source>
        <translation>草を育てています…</translation>
    </message>
    <message>
        <source>The picture appears once the errors in the code are fixed.</source>
        <translation>コードのエラーを直すと表示されます。</translation>
    </message>
    <message>
        <source>The graphics driver refused one of Sward’s own shaders, which is no fault of your look. Updating the driver may help.</source>
        <translation>グラフィックスドライバーが Sward 自身のシェーダーを拒否しました。ルックの問題ではありません。ドライバーの更新で直ることがあります。</translation>
    </message>
    <message>
        <source>There is no picture, but you can still open, edit and save your work.
Help &gt; Check Graphics Driver writes what a bug report needs.</source>
        <translation>絵は表示されませんが、作業の読み込み、編集、保存はできます。
ヘルプ &gt; グラフィックスドライバーを検査 で、バグ報告に必要な情報が得られます。</translation>
    </message>
</context>
<context>
    <name>sward::WelcomePanel</name>
    <message>
        <source>Point at a look in the library to try it on, or start here:</source>
        <translation>ライブラリのルックをポイントして試すか、ここから始めましょう:</translation>
    </message>
    <message>
        <source>Drag Strength to raise the wind</source>
        <translation>「強さ」をドラッグして風を強める</translation>
    </message>
    <message>
        <source>See the same gusts from above</source>
        <translation>同じ突風を真上から見る</translation>
    </message>
    <message>
        <source>Paint a path through the grass</source>
        <translation>草原に小道をペイントする</translation>
    </message>
    <message>
        <source>Change a number in the wind’s code</source>
        <translation>風のコードの数値を変えてみる</translation>
    </message>
    <message>
        <source>Find any command or control</source>
        <translation>コマンドやコントロールを探す</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Welcome to Sward</source>
        <translation>Sward へようこそ</translation>
    </message>
    <message>
        <source>The looks that you save will be listed here.</source>
        <translation>保存したルックがここに表示されます。</translation>
    </message>
</context>
<context>
    <name>sward::WipeTool</name>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
</context>
<context>
    <name>sward::Workspace</name>
    <message>
        <source>Take &amp;Snapshot</source>
        <translation>スナップショットを撮る(&amp;S)</translation>
    </message>
    <message>
        <source>Contact S&amp;heet…</source>
        <translation>コンタクトシート(&amp;H)…</translation>
    </message>
</context>
</TS>
