<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. -->
<TS version="2.1" language="ja" sourcelanguage="en_GB">
<context>
    <name>Spritepeg</name>
    <message>
        <source>Cannot write the file: %1</source>
        <translation>ファイルに書き込めません: %1</translation>
    </message>
    <message>
        <source>Another program is saving it.</source>
        <translation>別のプログラムが保存中です。</translation>
    </message>
    <message>
        <source>Cannot read the file: %1</source>
        <translation>ファイルを読み込めません: %1</translation>
    </message>
    <message>
        <source>It is read-only, or a folder.</source>
        <translation>読み取り専用か、フォルダーです。</translation>
    </message>
    <message>
        <source>An image of %1×%2 is past the limit of 65,535 pixels a side and 268 million pixels in all.</source>
        <translation>%1×%2 の画像は上限（一辺 65,535 ピクセル、合計 2 億 6800 万ピクセル）を超えています。</translation>
    </message>
    <message>
        <source>There are more regions than the limit of 1,000,000.</source>
        <translation>領域の数が上限の 1,000,000 を超えています。</translation>
    </message>
    <message>
        <source>There are more frames than the limit of 1,000,000.</source>
        <translation>フレーム数が上限の 1,000,000 を超えています。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 256 MB.</source>
        <translation>ファイルサイズが上限の 256 MB を超えています。</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of 64 levels.</source>
        <translation>ファイルの入れ子が上限の 64 階層を超えています。</translation>
    </message>
    <message>
        <source>The text is not valid UTF-8. Save the file as UTF-8.</source>
        <translation>有効な UTF-8 ではありません。ファイルを UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>a point at %1</source>
        <translation>%1 のポイント</translation>
    </message>
    <message>
        <source>a circle of radius %1 at %2</source>
        <translation>%2 の半径 %1 の円</translation>
    </message>
    <message>
        <source>a %1×%2 box at %3</source>
        <translation>%3 の %1×%2 のボックス</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 is %2 instead of %3</source>
        <translation>%1: %3 → %2</translation>
    </message>
    <message>
        <source>%1 gains %2</source>
        <translation>%1 に %2を追加</translation>
    </message>
    <message>
        <source>%1 loses %2</source>
        <translation>%1 から %2を削除</translation>
    </message>
    <message>
        <source>event %1 removed</source>
        <translation>イベント %1 を削除</translation>
    </message>
    <message>
        <source>event %1 added</source>
        <translation>イベント %1 を追加</translation>
    </message>
    <message>
        <source>events fire in another order</source>
        <translation>イベントの発火順を変更</translation>
    </message>
    <message>
        <source>Delete the region</source>
        <translation>領域を削除</translation>
    </message>
    <message>
        <source>Merge into “%1”</source>
        <translation>「%1」に統合</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>フレーム %1</translation>
    </message>
    <message>
        <source>frames %1</source>
        <translation>フレーム %1</translation>
    </message>
    <message>
        <source>loops instead of playing once</source>
        <translation>1 回再生からループに変更</translation>
    </message>
    <message>
        <source>plays once instead of looping</source>
        <translation>ループから 1 回再生に変更</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>1 tick</source>
        <translation>1 ティック</translation>
    </message>
    <message>
        <source>%1 ticks</source>
        <translation>%1 ティック</translation>
    </message>
    <message>
        <source>now hits</source>
        <translation>攻撃判定を追加</translation>
    </message>
    <message>
        <source>no longer hits</source>
        <translation>攻撃判定を削除</translation>
    </message>
    <message>
        <source>starts %1 sooner</source>
        <translation>発生が %1 早い</translation>
    </message>
    <message>
        <source>starts %1 later</source>
        <translation>発生が %1 遅い</translation>
    </message>
    <message>
        <source>lasts %1 less</source>
        <translation>持続が %1 短い</translation>
    </message>
    <message>
        <source>lasts %1 longer</source>
        <translation>持続が %1 長い</translation>
    </message>
    <message>
        <source>reaches %1 px less far</source>
        <translation>リーチが %1 px 短い</translation>
    </message>
    <message>
        <source>reaches %1 px further</source>
        <translation>リーチが %1 px 長い</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>hit %1</source>
        <extracomment>%1 is a list of phrases such as &quot;starts 2 ticks sooner&quot;.</extracomment>
        <translation>攻撃判定: %1</translation>
    </message>
    <message>
        <source>recovery is %1 shorter</source>
        <translation>硬直が %1 短い</translation>
    </message>
    <message>
        <source>recovery is %1 longer</source>
        <translation>硬直が %1 長い</translation>
    </message>
    <message>
        <source>length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>再生方向</translation>
    </message>
    <message>
        <source>loop start</source>
        <translation>ループ開始</translation>
    </message>
    <message>
        <source>tick rate</source>
        <translation>ティックレート</translation>
    </message>
    <message>
        <source>region</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>表示時間</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>root motion</source>
        <translation>ルートモーション</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 の %1</translation>
    </message>
    <message>
        <source>the art faces left instead of right</source>
        <translation>絵の向きを右から左に変更</translation>
    </message>
    <message>
        <source>the art faces right instead of left</source>
        <translation>絵の向きを左から右に変更</translation>
    </message>
    <message>
        <source>sheet</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>colour key</source>
        <translation>透過色</translation>
    </message>
    <message>
        <source>atlas</source>
        <translation>アトラス</translation>
    </message>
    <message>
        <source>canvas</source>
        <translation>キャンバス</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>art changed</source>
        <translation>絵を変更</translation>
    </message>
    <message>
        <source>art moved on its canvas by %1</source>
        <translation>絵がキャンバス上で %1 移動</translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>trim</source>
        <translation>トリム</translation>
    </message>
    <message>
        <source>clip %1</source>
        <translation>クリップ %1</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>領域 %1</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>renamed to %1</source>
        <translation>%1 に名前を変更</translation>
    </message>
    <message>
        <source>added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>In “%1”, the feet or origin of “%2” jump %3 px against the frames on either side, which shows as a jitter.</source>
        <translation>「%1」で、「%2」の足元または原点が前後のフレームから %3 px ずれているため、がたついて見えます。</translation>
    </message>
    <message>
        <source>Use the origin of “%1”</source>
        <translation>「%1」の原点を使う</translation>
    </message>
    <message>
        <source>In “%1”, “%2” lacks the body box that its neighbours have, so its whole canvas collides.</source>
        <translation>「%1」で、前後のフレームにある body ボックスが「%2」にないため、キャンバス全体が衝突します。</translation>
    </message>
    <message>
        <source>Copy the body of “%1”</source>
        <translation>「%1」の body をコピー</translation>
    </message>
    <message>
        <source>Change to “%1”</source>
        <translation>「%1」に変更</translation>
    </message>
    <message>
        <source>The region “%1” is a duplicate of “%2”, so a change to one has to be made twice.</source>
        <translation>領域「%1」は「%2」と重複しているため、同じ変更を 2 回行う必要があります。</translation>
    </message>
    <message>
        <source>No clip uses the region “%1”. Unless the game asks for it by name, it is not needed.</source>
        <translation>領域「%1」はどのクリップでも使われていません。ゲームが名前で参照しない限り不要です。</translation>
    </message>
    <message>
        <source>The edge of the region “%1” cuts through art, so the game shows only part of it.</source>
        <translation>領域「%1」の端が絵を横切っているため、ゲームでは一部しか表示されません。</translation>
    </message>
    <message>
        <source>Give it a new name</source>
        <translation>新しい名前を付ける</translation>
    </message>
    <message>
        <source>There is no &lt;Animations&gt; element, so the stock loader would crash. Saving the atlas adds one.</source>
        <translation>&lt;Animations&gt; 要素がないため、標準ローダーがクラッシュします。アトラスを保存すると追加されます。</translation>
    </message>
    <message>
        <source>The sheet is %1x%2. Most graphics cards take no texture with a side over %3 px, so the game may fail to load it.</source>
        <translation>シートは %1x%2 です。多くのグラフィックカードは一辺が %3 px を超えるテクスチャを扱えないため、ゲームで読み込めないおそれがあります。</translation>
    </message>
    <message>
        <source>A region has no name, so the game skips it.</source>
        <translation>名前のない領域があります。ゲームでは無視されます。</translation>
    </message>
    <message>
        <source>An earlier region is also named “%1”. The stock loader throws on a repeated name.</source>
        <translation>「%1」という領域がすでにあります。名前が重複すると標準ローダーは例外を投げます。</translation>
    </message>
    <message>
        <source>The region “%1” has no width or no height, so it shows nothing.</source>
        <translation>領域「%1」は幅または高さがないため、何も表示されません。</translation>
    </message>
    <message>
        <source>The region “%1” reaches outside the %2x%3 sheet, where the game draws stray pixels.</source>
        <translation>領域「%1」が %2x%3 のシートからはみ出しているため、ゲームで余計なピクセルが描かれます。</translation>
    </message>
    <message>
        <source>Crop to the sheet</source>
        <translation>シート内に切り詰める</translation>
    </message>
    <message>
        <source>A clip has no name. The stock loader throws on it.</source>
        <translation>名前のないクリップがあります。標準ローダーは例外を投げます。</translation>
    </message>
    <message>
        <source>An earlier clip is also named “%1”. The stock loader throws on a repeated name.</source>
        <translation>「%1」というクリップがすでにあります。名前が重複すると標準ローダーは例外を投げます。</translation>
    </message>
    <message>
        <source>The clip “%1” has no frames. The game throws when it is played.</source>
        <translation>クリップ「%1」にフレームがありません。再生するとゲームは例外を投げます。</translation>
    </message>
    <message>
        <source>Delete the clip</source>
        <translation>クリップを削除</translation>
    </message>
    <message>
        <source>The loop of “%1” starts past its last frame, so the whole clip loops.</source>
        <translation>「%1」のループ開始が最後のフレームより後にあるため、クリップ全体がループします。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Change to %1 ms</source>
        <translation>%1 ms に変更</translation>
    </message>
    <message>
        <source>“%1” has a delay of %2 ms, less than one update of a 60 Hz game, which cannot show every frame on time.</source>
        <translation>「%1」の表示時間 %2 ms は 60 Hz のゲームの更新 1 回より短いため、すべてのフレームを時間どおりには表示できません。</translation>
    </message>
    <message>
        <source>“%1” has a fractional delay, %2 ms. The stock loader reads it in the player&apos;s locale, and gets it wrong where decimals take a comma.</source>
        <translation>「%1」の表示時間 %2 ms は小数です。標準ローダーはプレイヤーのロケールで読むため、小数点がコンマの地域では誤読します。</translation>
    </message>
    <message>
        <source>A frame of “%1” names no region. The stock loader throws on it.</source>
        <translation>「%1」に領域の指定がないフレームがあります。標準ローダーは例外を投げます。</translation>
    </message>
    <message>
        <source>A frame of “%1” names “%2”, which is not a region. The stock loader throws on it.</source>
        <translation>「%1」のフレームが存在しない領域「%2」を指定しています。標準ローダーは例外を投げます。</translation>
    </message>
    <message>
        <source>Delete the frame</source>
        <translation>フレームを削除</translation>
    </message>
    <message>
        <source>%1 has no effect: names that start with peg- are reserved for later versions of Spritepeg.</source>
        <translation>%1 は効果がありません。peg- で始まる名前は Spritepeg の将来のバージョン用に予約されています。</translation>
    </message>
    <message>
        <source>%1 is not a usable whole number. The stock loader throws on it, or misreads it.</source>
        <translation>%1 は有効な整数ではありません。標準ローダーは例外を投げるか、誤読します。</translation>
    </message>
    <message>
        <source>%1 makes no sense, so the default is used.</source>
        <translation>%1 は無効なため、既定値を使います。</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept for recovery. %1</source>
        <translation>未保存の作業を復元用に保管できません。%1</translation>
    </message>
    <message>
        <source>The sheet is missing.</source>
        <translation>シートが見つかりません。</translation>
    </message>
    <message>
        <source>No sprites were found with these settings.</source>
        <translation>この設定ではスプライトが見つかりませんでした。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名前は空にできません。</translation>
    </message>
    <message>
        <source>The name “%1” is already taken.</source>
        <translation>名前「%1」はすでに使われています。</translation>
    </message>
    <message>
        <source>A frame cannot leave out “%1”. Give the shape a name without spaces.</source>
        <translation>フレームから「%1」を除外できません。シェイプに空白を含まない名前を付けてください。</translation>
    </message>
    <message>
        <source>A GIF frame holds 255 colours, so some colours were merged.</source>
        <translation>GIF は 1 フレーム 255 色までのため、一部の色を統合しました。</translation>
    </message>
    <message>
        <source>A GIF has no partial transparency, so soft edges became hard.</source>
        <translation>GIF は半透明を扱えないため、ぼかした輪郭がくっきりした輪郭になりました。</translation>
    </message>
    <message>
        <source>Cannot encode the image as %1.</source>
        <translation>画像を %1 にエンコードできません。</translation>
    </message>
    <message>
        <source>The clip “%1” has no frames.</source>
        <translation>クリップ「%1」にフレームがありません。</translation>
    </message>
    <message>
        <source>There are more frames than the limit of 20,000 for a WebP.</source>
        <translation>フレーム数が WebP の上限の 20,000 を超えています。</translation>
    </message>
    <message>
        <source>its pixels cannot be unpacked.</source>
        <translation>ピクセルを展開できません。</translation>
    </message>
    <message>
        <source>The image is past the limit of 16,383 pixels a side for a WebP.</source>
        <translation>画像が WebP の上限（一辺 16,383 ピクセル）を超えています。</translation>
    </message>
    <message>
        <source>The clip “%1” names frames that the file lacks.</source>
        <translation>クリップ「%1」がファイルにないフレームを指定しています。</translation>
    </message>
    <message>
        <source>No &lt;Texture&gt; names the sheet, so the game cannot load it.</source>
        <translation>シートを指定する &lt;Texture&gt; がないため、ゲームで読み込めません。</translation>
    </message>
    <message>
        <source>The sheet “%1” was not found in %2.</source>
        <translation>シート「%1」が %2 に見つかりません。</translation>
    </message>
    <message>
        <source>The sheet is at %1, but the game looks for “%2” in %3, and may not find it.</source>
        <translation>シートは %1 にありますが、ゲームは %3 で「%2」を探すため、見つからないおそれがあります。</translation>
    </message>
    <message>
        <source>“%1” differs in letter case from %2, so the game may not find the sheet on Linux.</source>
        <translation>「%1」は %2 と大文字・小文字が異なるため、Linux ではゲームがシートを見つけられないおそれがあります。</translation>
    </message>
    <message>
        <source>“%1” should have no extension and no space around it, or the game may not find the sheet.</source>
        <translation>「%1」には拡張子や前後の空白を付けないでください。ゲームがシートを見つけられないおそれがあります。</translation>
    </message>
    <message>
        <source>The file starts with two byte order marks.</source>
        <translation>ファイルの先頭に BOM が 2 つあります。</translation>
    </message>
    <message>
        <source>The file is UTF-8 but declares %1, which the stock loader throws on.</source>
        <translation>ファイルは UTF-8 ですが %1 と宣言されているため、標準ローダーは例外を投げます。</translation>
    </message>
    <message>
        <source>The XML is not well-formed: %1</source>
        <translation>XML の形式が正しくありません: %1</translation>
    </message>
    <message>
        <source>The game reads only the first &lt;%1&gt;, and ignores this one.</source>
        <translation>ゲームは最初の &lt;%1&gt; だけを読み、これは無視します。</translation>
    </message>
    <message>
        <source>The game ignores a &lt;%1&gt; in this place.</source>
        <translation>ゲームはこの位置の &lt;%1&gt; を無視します。</translation>
    </message>
    <message>
        <source>The game ignores &lt;%1&gt;, because tags are case-sensitive. Write &lt;%2&gt;.</source>
        <translation>タグは大文字・小文字が区別されるため、ゲームは &lt;%1&gt; を無視します。&lt;%2&gt; と書いてください。</translation>
    </message>
    <message>
        <source>The DOCTYPE declares entities or attributes. The limit is none, because they can expand without bound.</source>
        <translation>DOCTYPE でエンティティまたは属性が宣言されています。際限なく展開されるおそれがあるため、使用できません。</translation>
    </message>
    <message>
        <source>The stock loader throws on a DOCTYPE. Remove it.</source>
        <translation>DOCTYPE があると標準ローダーは例外を投げます。削除してください。</translation>
    </message>
    <message>
        <source>This is not an atlas: its root is &lt;%1&gt;, not &lt;TextureAtlas&gt;.</source>
        <translation>アトラスではありません。ルートが &lt;TextureAtlas&gt; ではなく &lt;%1&gt; です。</translation>
    </message>
    <message>
        <source>The file has format version %1, and this Spritepeg reads only up to version %2. Update Spritepeg to open it.</source>
        <translation>ファイルの形式はバージョン %1 ですが、この Spritepeg はバージョン %2 までしか読めません。開くには Spritepeg を更新してください。</translation>
    </message>
    <message>
        <source>No clip is named “%1”.</source>
        <translation>「%1」というクリップはありません。</translation>
    </message>
    <message>
        <source>Choose a format.</source>
        <translation>形式を選んでください。</translation>
    </message>
    <message>
        <source>Choose where to export.</source>
        <translation>エクスポート先を選んでください。</translation>
    </message>
    <message>
        <source>This input would be overwritten. Choose another output.</source>
        <translation>この入力ファイルが上書きされます。別の出力先を選んでください。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>This is not an image or an atlas in a format that Spritepeg knows.</source>
        <translation>Spritepeg が対応している形式の画像やアトラスではありません。</translation>
    </message>
    <message>
        <source>Starling or Sparrow XML</source>
        <translation>Starling / Sparrow XML</translation>
    </message>
    <message>
        <source>MonoGame atlas</source>
        <translation>MonoGame アトラス</translation>
    </message>
    <message>
        <source>MonoGame atlas for the stock loader</source>
        <translation>MonoGame アトラス（標準ローダー用）</translation>
    </message>
    <message>
        <source>Character XML</source>
        <translation>キャラクター XML</translation>
    </message>
    <message>
        <source>Loose frames</source>
        <translation>連番画像</translation>
    </message>
    <message>
        <source>Animated WebP</source>
        <translation>アニメーション WebP</translation>
    </message>
    <message>
        <source>JSON hash (Phaser, PixiJS)</source>
        <translation>JSON hash（Phaser、PixiJS）</translation>
    </message>
    <message>
        <source>JSON array (Phaser)</source>
        <translation>JSON array（Phaser）</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>This format holds only clips, and there are none.</source>
        <translation>この形式はクリップだけを保存しますが、クリップがありません。</translation>
    </message>
    <message>
        <source>The file holds no sprites.</source>
        <translation>ファイルにスプライトがありません。</translation>
    </message>
    <message>
        <source>This picture would be overwritten. Choose another output.</source>
        <translation>この画像が上書きされます。別の出力先を選んでください。</translation>
    </message>
    <message>
        <source>The folder holds no images.</source>
        <translation>フォルダーに画像がありません。</translation>
    </message>
    <message>
        <source>Loose frames are only pictures, so clips, origins and shapes are left out.</source>
        <translation>連番画像は画像だけなので、クリップ、原点、シェイプは含まれません。</translation>
    </message>
    <message>
        <source>Only frames from image files can be read, and one is a %1.</source>
        <translation>読み込めるのは画像ファイルのフレームだけですが、%1 が含まれています。</translation>
    </message>
    <message>
        <source>Regions in no clip are left out: %1.</source>
        <translation>どのクリップにもない領域は省かれます: %1。</translation>
    </message>
    <message>
        <source>%1 builds the sheet without the atlas&apos;s colour key.</source>
        <translation>%1 はアトラスの透過色を使わずにシートをビルドします。</translation>
    </message>
    <message>
        <source>%1 does not build %2.</source>
        <translation>%1 は %2 をビルドしません。</translation>
    </message>
    <message>
        <source>%1 does not copy %2.</source>
        <translation>%1 は %2 をコピーしません。</translation>
    </message>
    <message>
        <source>Names that repeat, or that the format cannot hold, were changed: %1.</source>
        <translation>重複する名前や、この形式で使えない名前を変更しました: %1。</translation>
    </message>
    <message>
        <source>The image “%1” was not found.</source>
        <translation>画像「%1」が見つかりません。</translation>
    </message>
    <message>
        <source>The file names more images than the limit of 20,000.</source>
        <translation>ファイルが指定する画像の数が上限の 20,000 を超えています。</translation>
    </message>
    <message>
        <source>The image “%1” was not found, so “%2” is used.</source>
        <translation>画像「%1」が見つからないため、「%2」を使います。</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>「%1」がありません。</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”.</source>
        <translation>「%1」に「%2」は指定できません。</translation>
    </message>
    <message>
        <source>“%1” does not belong here.</source>
        <translation>「%1」はここには書けません。</translation>
    </message>
    <message>
        <source>The file ends too soon. It may have been cut short.</source>
        <translation>ファイルが途中で終わっています。末尾が欠けている可能性があります。</translation>
    </message>
    <message>
        <source>The file is damaged: %1</source>
        <translation>ファイルが壊れています: %1</translation>
    </message>
    <message>
        <source>The frames add up to more than the limit of 268 million pixels.</source>
        <translation>フレームの合計が上限の 2 億 6800 万ピクセルを超えています。</translation>
    </message>
    <message>
        <source>A list has more entries than the limit of 1,000,000.</source>
        <translation>リストの項目数が上限の 1,000,000 を超えています。</translation>
    </message>
    <message>
        <source>The names add up to more than the limit of 256 MB.</source>
        <translation>名前の合計が上限の 256 MB を超えています。</translation>
    </message>
    <message>
        <source>The file has more values than the limit of 60 million.</source>
        <translation>ファイル内の値の数が上限の 6000 万を超えています。</translation>
    </message>
    <message>
        <source>An element has more attributes than the limit of 500.</source>
        <translation>要素の属性の数が上限の 500 を超えています。</translation>
    </message>
    <message>
        <source>To keep these clips in place, set their origins in the game: %1.</source>
        <translation>次のクリップの位置を保つには、ゲーム側で原点を設定してください: %1。</translation>
    </message>
    <message>
        <source>The format has no timing. Play the clips at these frames a second: %1.</source>
        <translation>この形式にはタイミング情報がありません。次のフレームレートで再生してください: %1。</translation>
    </message>
    <message>
        <source>Frames were moved to whole pixels in these clips: %1.</source>
        <translation>次のクリップではフレームを整数ピクセルの位置に移動しました: %1。</translation>
    </message>
    <message>
        <source>origins</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>shapes</source>
        <translation>シェイプ</translation>
    </message>
    <message>
        <source>events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>custom properties</source>
        <translation>カスタムプロパティ</translation>
    </message>
    <message>
        <source>the way the art faces</source>
        <translation>絵の向き</translation>
    </message>
    <message>
        <source>The format cannot hold these, so they are left out: %1.</source>
        <translation>この形式では保存できないため、次の情報は省かれます: %1。</translation>
    </message>
    <message>
        <source>The format cannot say that a clip plays once, so these will loop: %1.</source>
        <translation>この形式では 1 回再生を指定できないため、次のクリップはループします: %1。</translation>
    </message>
    <message>
        <source>Clips with no frames are left out: %1.</source>
        <translation>フレームのないクリップは省かれます: %1。</translation>
    </message>
    <message>
        <source>The format cannot hold the exact timing. The largest error is %1 ms, in “%2”.</source>
        <translation>この形式では正確なタイミングを保存できません。最大の誤差は「%2」の %1 ms です。</translation>
    </message>
    <message>
        <source>The format has no loop start, so these clips loop from their first frame: %1.</source>
        <translation>この形式にはループ開始位置がないため、次のクリップは先頭からループします: %1。</translation>
    </message>
    <message>
        <source>Cannot encode the image as a PNG.</source>
        <translation>画像を PNG にエンコードできません。</translation>
    </message>
    <message>
        <source>The art does not fit in %1×%1. It needs %2×%3.</source>
        <translation>絵が %1×%1 に収まりません。%2×%3 が必要です。</translation>
    </message>
    <message>
        <source>The image is damaged, or past the limit of 65,535 pixels a side and 268 million pixels in all.</source>
        <translation>画像が壊れているか、上限（一辺 65,535 ピクセル、合計 2 億 6800 万ピクセル）を超えています。</translation>
    </message>
    <message>
        <source>Cannot read the image: %1</source>
        <translation>画像を読み込めません: %1</translation>
    </message>
    <message>
        <source>%1 hits %2 with %3</source>
        <translation>%1 の %3 が %2 にヒット</translation>
    </message>
    <message>
        <source>frames have delays of their own</source>
        <translation>個別の表示時間を持つフレームがある</translation>
    </message>
    <message>
        <source>it is faster than a frame an update</source>
        <translation>更新 1 回につき 1 フレームより速い</translation>
    </message>
    <message>
        <source>it plays once</source>
        <translation>1 回だけ再生する</translation>
    </message>
    <message>
        <source>it plays in reverse or ping-pong</source>
        <translation>逆再生またはピンポン再生する</translation>
    </message>
    <message>
        <source>its loop starts part of the way in</source>
        <translation>途中からループする</translation>
    </message>
    <message>
        <source>its art is trimmed or rotated</source>
        <translation>絵がトリムまたは回転されている</translation>
    </message>
    <message>
        <source>frames are flipped or offset</source>
        <translation>反転やオフセットのあるフレームがある</translation>
    </message>
    <message>
        <source>it has origins</source>
        <translation>原点がある</translation>
    </message>
    <message>
        <source>it has shapes</source>
        <translation>シェイプがある</translation>
    </message>
    <message>
        <source>it has events</source>
        <translation>イベントがある</translation>
    </message>
    <message>
        <source>it has root motion</source>
        <translation>ルートモーションがある</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>There is not enough memory for this file.</source>
        <translation>このファイルを扱うにはメモリが足りません。</translation>
    </message>
    <message>
        <source>Box from the Art</source>
        <translation>絵からボックスを作成</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Fit to</source>
        <translation>合わせる対象</translation>
    </message>
    <message>
        <source>The opaque pixels</source>
        <translation>不透明なピクセル</translation>
    </message>
    <message>
        <source>The whole frame</source>
        <translation>フレーム全体</translation>
    </message>
    <message>
        <source>Inset</source>
        <translation>内側への縮小</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>所属</translation>
    </message>
    <message>
        <source>Each frame</source>
        <translation>各フレーム</translation>
    </message>
    <message>
        <source>Each region</source>
        <translation>各領域</translation>
    </message>
    <message>
        <source>body blocks, hurt can be hit, and hit attacks. The box replaces shapes of its kind.</source>
        <translation>body は押し合い判定、hurt はやられ判定、hit は攻撃判定です。同じ種類のシェイプは置き換えられます。</translation>
    </message>
    <message>
        <source>These settings find nothing new.</source>
        <translation>この設定では新しいものは見つかりません。</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…ほか %1 件</translation>
    </message>
    <message>
        <source>Nothing that the game would notice has changed.</source>
        <translation>ゲームに影響する変更はありません。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>What will be written</source>
        <translation>書き出される内容</translation>
    </message>
    <message>
        <source>One clip as a PNG strip</source>
        <translation>1 クリップを PNG ストリップに</translation>
    </message>
    <message>
        <source>One clip as animated %1</source>
        <translation>1 クリップをアニメーション %1 に</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Draw shapes</source>
        <translation>シェイプを描画</translation>
    </message>
    <message>
        <source>Write constants for the atlas&apos;s names</source>
        <translation>アトラス内の名前の定数を書き出す</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>出力先</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>上書き: %1</translation>
    </message>
    <message>
        <source>Writes %1</source>
        <translation>作成: %1</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>パディング</translation>
    </message>
    <message>
        <source>Extrusion</source>
        <translation>縁の押し出し</translation>
    </message>
    <message>
        <source>Maximum size</source>
        <translation>最大サイズ</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no limit</comment>
        <translation>無制限</translation>
    </message>
    <message>
        <source>Power-of-two size</source>
        <translation>サイズを 2 の累乗にする</translation>
    </message>
    <message>
        <source>Drop unused regions</source>
        <translation>未使用の領域を除く</translation>
    </message>
    <message>
        <source>Trim transparent borders</source>
        <translation>透明な余白をトリム</translation>
    </message>
    <message>
        <source>Allow rotation</source>
        <translation>回転を許可</translation>
    </message>
    <message>
        <source>The stock MonoGame loader cannot undo trim or rotation, so both start off. Turn them on for Spritepeg&apos;s runtime or another engine.</source>
        <translation>MonoGame の標準ローダーはトリムや回転を元に戻せないため、どちらも初期状態ではオフです。Spritepeg のランタイムや他のエンジンではオンにできます。</translation>
    </message>
    <message>
        <source>Identical art is stored once. Your own image stays as it is: the new sheet is written when you save.</source>
        <translation>同じ絵は 1 つにまとめられます。元の画像はそのままで、新しいシートは保存時に書き出されます。</translation>
    </message>
    <message>
        <source>From %1×%2 to %3×%4  •  Regions: %5</source>
        <translation>%1×%2 → %3×%4  •  領域: %5</translation>
    </message>
    <message>
        <source>Rename by Pattern</source>
        <translation>名前を一括変更</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新しい名前</translation>
    </message>
    <message>
        <source>* stands for the old name, and # for a number. For example: walk-## or hero/*</source>
        <translation>* は元の名前、# は連番です。例: walk-## や hero/*</translation>
    </message>
    <message>
        <source>First number</source>
        <translation>開始番号</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後</translation>
    </message>
    <message>
        <source>Changed: %1% alike</source>
        <translation>変更あり: 一致率 %1%</translation>
    </message>
    <message>
        <source>In doubt: %1% alike</source>
        <translation>不確実: 一致率 %1%</translation>
    </message>
    <message>
        <source>Gone: the region stays where it is</source>
        <translation>消失: 領域はそのままです</translation>
    </message>
    <message>
        <source>Moved to %1, %2</source>
        <translation>%1, %2 に移動</translation>
    </message>
    <message>
        <source>Follow the Art</source>
        <translation>絵に追従</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>New art</source>
        <translation>新しい絵</translation>
    </message>
    <message>
        <source>Tick it to make a region</source>
        <translation>チェックすると領域を作成します</translation>
    </message>
    <message>
        <source>The sheet has changed. Ticked regions go to where their art is now, with their clips, origins and shapes.</source>
        <translation>シートが変更されました。チェックした領域は、クリップ、原点、シェイプを保ったまま絵の現在の位置へ移動します。</translation>
    </message>
    <message>
        <source>Make regions of all the new art</source>
        <translation>新しい絵をすべて領域にする</translation>
    </message>
    <message>
        <source>Leave Regions</source>
        <translation>領域を動かさない</translation>
    </message>
    <message>
        <source>Moved: %1  •  Changed: %2  •  In doubt: %3  •  Gone: %4  •  New: %5</source>
        <translation>移動: %1  •  変更: %2  •  不確実: %3  •  消失: %4  •  新規: %5</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>None</source>
        <comment>removes a shortcut</comment>
        <translation>解除</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>“%1” no longer has this shortcut.</source>
        <translation>「%1」からこのショートカットを解除しました。</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>スライス</translation>
    </message>
    <message>
        <source>Drag on the sheet to slice only a part of it. Existing regions are kept.</source>
        <translation>シート上をドラッグすると、その範囲だけをスライスします。既存の領域は残ります。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Grid by cell size</source>
        <translation>グリッド（セルサイズ）</translation>
    </message>
    <message>
        <source>Grid by columns and rows</source>
        <translation>グリッド（列数と行数）</translation>
    </message>
    <message>
        <source>Separate sprites</source>
        <translation>スプライトを個別に検出</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>セルサイズ</translation>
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
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>マージン</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Skip empty cells</source>
        <translation>空のセルを除く</translation>
    </message>
    <message>
        <source>Alpha threshold</source>
        <translation>アルファしきい値</translation>
    </message>
    <message>
        <source>Minimum size</source>
        <translation>最小サイズ</translation>
    </message>
    <message>
        <source>Join parts within</source>
        <translation>結合する距離</translation>
    </message>
    <message>
        <source>Pick the Background Colour</source>
        <translation>背景色をスポイトで選択</translation>
    </message>
    <message>
        <source>No Background Colour</source>
        <translation>背景色なし</translation>
    </message>
    <message>
        <source>Whole sheet</source>
        <translation>シート全体</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Origins</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Feet of the Art</source>
        <translation>絵の足元</translation>
    </message>
    <message>
        <source>Centre of the Art</source>
        <translation>絵の中心</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>One for each row</source>
        <translation>行ごとに 1 つ</translation>
    </message>
    <message>
        <source>One from all</source>
        <translation>全体で 1 つ</translation>
    </message>
    <message>
        <source>Delay (ms)</source>
        <translation>表示時間（ms）</translation>
    </message>
    <message>
        <source>New regions: %1  •  New clips: %2</source>
        <translation>新しい領域: %1  •  新しいクリップ: %2</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>表示時間</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Delay in ticks</source>
        <translation>表示時間（ティック）</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>ティック</translation>
    </message>
    <message>
        <source>Clear it to use the clip&apos;s delay</source>
        <translation>空にするとクリップの表示時間を使います</translation>
    </message>
    <message>
        <source>A slash groups it under a character: hero/punch</source>
        <translation>スラッシュでキャラクターごとにまとめられます: hero/punch</translation>
    </message>
    <message>
        <source>%1 clips</source>
        <translation>%1 個のクリップ</translation>
    </message>
    <message>
        <source>Tick rate</source>
        <translation>ティックレート</translation>
    </message>
    <message>
        <source>ticks/s</source>
        <translation>ティック/秒</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>再生方向</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Loop start</source>
        <translation>ループ開始</translation>
    </message>
    <message>
        <source>frame</source>
        <comment>unit</comment>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 フレーム</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>フレーム %1</translation>
    </message>
    <message>
        <source>No region is named “%1”.</source>
        <translation>「%1」という領域はありません。</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>root motion</comment>
        <translation>移動量</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>上下</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Names, with commas between</source>
        <translation>名前（半角コンマ区切り）</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>hurt, to be invincible</source>
        <translation>hurt で無敵</translation>
    </message>
    <message>
        <source>Kinds of shape that this frame neither inherits nor implies</source>
        <translation>このフレームで継承も自動補完もしないシェイプの種類</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1を変更</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>New property</source>
        <translation>新しいプロパティ</translation>
    </message>
    <message>
        <source>Add a property, such as damage</source>
        <translation>プロパティを追加（例: damage）</translation>
    </message>
    <message>
        <source>“%1” cannot name a property. Use letters, digits and hyphens, and no name that the format has.</source>
        <translation>「%1」はプロパティ名にできません。文字、数字、ハイフンを使い、形式で定義済みの名前は避けてください。</translation>
    </message>
    <message>
        <source>Remove Property</source>
        <translation>プロパティを削除</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Resize Region</source>
        <translation>領域のサイズを変更</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>キャンバス</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>トリム</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>This frame</source>
        <translation>このフレーム</translation>
    </message>
    <message>
        <source>The region</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>Change Shape</source>
        <translation>シェイプを変更</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>アトラス</translation>
    </message>
    <message>
        <source>Art faces</source>
        <translation>絵の向き</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Colour key</source>
        <translation>透過色</translation>
    </message>
    <message>
        <source>Write a colour as #rrggbb.</source>
        <translation>色は #rrggbb の形式で入力してください。</translation>
    </message>
    <message>
        <source>%1 regions</source>
        <translation>%1 個の領域</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>円</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>Slice the sheet, or draw around a sprite with the region tool.</source>
        <translation>シートをスライスするか、領域ツールでスプライトを囲んでください。</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>once</source>
        <translation>単発</translation>
    </message>
    <message>
        <source>Needs the Spritepeg runtime or the stock export, because:</source>
        <translation>Spritepeg のランタイムか、標準ローダー用のエクスポートが必要です。理由:</translation>
    </message>
    <message>
        <source>Select regions and press + to make a clip.</source>
        <translation>領域を選択し、+ を押すとクリップを作成できます。</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>一致する項目がありません。</translation>
    </message>
    <message>
        <source>Filter %1</source>
        <translation>%1を絞り込む</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>市松模様</translation>
    </message>
    <message>
        <source>Cornflower Blue</source>
        <translation>コーンフラワーブルー</translation>
    </message>
    <message>
        <source>Other Colour…</source>
        <translation>その他の色…</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Kind of the next shape</source>
        <translation>次に描くシェイプの種類</translation>
    </message>
    <message>
        <source>Onion Skin</source>
        <translation>オニオンスキン</translation>
    </message>
    <message>
        <source>Face the Other Way</source>
        <translation>向きを反転</translation>
    </message>
    <message>
        <source>Show Shapes and Origin</source>
        <translation>シェイプと原点を表示</translation>
    </message>
    <message>
        <source>Play as the Stock Loader Would</source>
        <translation>標準ローダーと同じように再生</translation>
    </message>
    <message>
        <source>Stock</source>
        <comment>loader</comment>
        <translation>標準</translation>
    </message>
    <message>
        <source>Fit</source>
        <comment>zoom</comment>
        <translation>全体を表示</translation>
    </message>
    <message>
        <source>Draw Box</source>
        <translation>ボックスを描く</translation>
    </message>
    <message>
        <source>Draw Circle</source>
        <translation>円を描く</translation>
    </message>
    <message>
        <source>Place Point</source>
        <translation>ポイントを置く</translation>
    </message>
    <message>
        <source>Select Next Shape</source>
        <translation>次のシェイプを選択</translation>
    </message>
    <message>
        <source>Where the next shape goes</source>
        <translation>次に描くシェイプの追加先</translation>
    </message>
    <message>
        <source>On frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>On region</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>Bottom Centre</source>
        <translation>下中央</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>Top Left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Bottom Left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Set Origin</source>
        <translation>原点を設定</translation>
    </message>
    <message>
        <source>Select a clip or a region to see it here.</source>
        <translation>クリップか領域を選択すると、ここに表示されます。</translation>
    </message>
    <message>
        <source>As the stock loader plays it</source>
        <translation>標準ローダーでの再生</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>シェイプを追加</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Draw Region</source>
        <translation>領域を描く</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>自動選択</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>手のひら</translation>
    </message>
    <message>
        <source>Snap to Edges</source>
        <translation>端にスナップ</translation>
    </message>
    <message>
        <source>Add Region</source>
        <translation>領域を追加</translation>
    </message>
    <message>
        <source>Move Regions</source>
        <translation>領域を移動</translation>
    </message>
    <message>
        <source>Drag around a sprite to make a region  •  Ctrl turns snapping off</source>
        <translation>スプライトをドラッグで囲んで領域を作成  •  Ctrl でスナップを解除</translation>
    </message>
    <message>
        <source>Click a sprite to make a region around it  •  Shift-click adds to the selection</source>
        <translation>スプライトをクリックして領域を作成  •  Shift+クリックで追加選択</translation>
    </message>
    <message>
        <source>Drag to pan  •  The middle button pans with any tool, and the wheel zooms</source>
        <translation>ドラッグでスクロール  •  どのツールでも中ボタンでスクロール、ホイールでズーム</translation>
    </message>
    <message>
        <source>Drop a sheet, or a folder of frames, here.</source>
        <translation>シートか連番画像のフォルダーをここにドロップしてください。</translation>
    </message>
    <message>
        <source>The sheet is missing. Choose Sheet &gt; Replace Sheet to locate it.</source>
        <translation>シートが見つかりません。「シート &gt; シートを差し替え」で場所を指定してください。</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>keyboard</comment>
        <translation>キー</translation>
    </message>
    <message>
        <source>Click here, then press a key.</source>
        <translation>ここをクリックしてからキーを押してください。</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>アクター</translation>
    </message>
    <message>
        <source>Actor&apos;s name</source>
        <translation>アクター名</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Controlled</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>position</comment>
        <translation>開始位置</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Actor&apos;s speed</source>
        <translation>アクターの速さ</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>ジャンプの高さ</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Pixels a second</source>
        <translation>ピクセル/秒</translation>
    </message>
    <message>
        <source>At an edge</source>
        <translation>画面端</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>跳ね返る</translation>
    </message>
    <message>
        <source>Wrap</source>
        <comment>to the opposite edge</comment>
        <translation>反対側から出る</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>止まる</translation>
    </message>
    <message>
        <source>Clip that the key plays</source>
        <translation>キーで再生するクリップ</translation>
    </message>
    <message>
        <source>Play once, while the key is held, or stay on the last frame</source>
        <translation>1 回再生、押している間再生、または最後のフレームで停止</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>単発</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>押下中</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>維持</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>キーを削除</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>キーを追加</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>空中</translation>
    </message>
    <message>
        <source>When hit</source>
        <translation>やられ</translation>
    </message>
    <message>
        <source>Going left</source>
        <translation>左移動</translation>
    </message>
    <message>
        <source>Going right</source>
        <translation>右移動</translation>
    </message>
    <message>
        <source>Going up</source>
        <translation>上移動</translation>
    </message>
    <message>
        <source>Going down</source>
        <translation>下移動</translation>
    </message>
    <message>
        <source>Direction pad</source>
        <translation>方向パッド</translation>
    </message>
    <message>
        <source>Hold to move, or use the arrow keys or WASD.</source>
        <translation>押している間移動します。矢印キーや WASD も使えます。</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>against</source>
        <translation>対</translation>
    </message>
    <message>
        <source>Draw a hit shape on the attack.</source>
        <translation>攻撃に hit シェイプを描いてください。</translation>
    </message>
    <message>
        <source>First contact at tick %1</source>
        <translation>ティック %1 で初ヒット</translation>
    </message>
    <message>
        <source>No contact</source>
        <translation>ヒットなし</translation>
    </message>
    <message>
        <source>Sparring</source>
        <translation>スパーリング</translation>
    </message>
    <message>
        <source>Choose an attack and a clip to try it against.</source>
        <translation>攻撃と、当てる相手のクリップを選んでください。</translation>
    </message>
    <message>
        <source>distance %1</source>
        <translation>距離 %1</translation>
    </message>
    <message>
        <source>reach %1</source>
        <translation>リーチ %1</translation>
    </message>
    <message>
        <source>startup %1</source>
        <translation>発生 %1</translation>
    </message>
    <message>
        <source>active %1</source>
        <translation>持続 %1</translation>
    </message>
    <message>
        <source>recovery %1</source>
        <translation>硬直 %1</translation>
    </message>
    <message>
        <source>tick %1</source>
        <translation>ティック %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Stage size</source>
        <translation>ステージのサイズ</translation>
    </message>
    <message>
        <source>Stage width</source>
        <translation>ステージの幅</translation>
    </message>
    <message>
        <source>Stage height</source>
        <translation>ステージの高さ</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Update rate</source>
        <translation>更新レート</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>毎秒 %1 回</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>衝突</translation>
    </message>
    <message>
        <source>When bodies meet</source>
        <translation>body が接触したとき</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>すり抜ける</translation>
    </message>
    <message>
        <source>Block</source>
        <comment>verb</comment>
        <translation>ぶつかる</translation>
    </message>
    <message>
        <source>Exchange velocities</source>
        <translation>速度を交換</translation>
    </message>
    <message>
        <source>Floor with gravity</source>
        <translation>床と重力</translation>
    </message>
    <message>
        <source>Floor height</source>
        <translation>床の高さ</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Add Actor</source>
        <translation>アクターを追加</translation>
    </message>
    <message>
        <source>Speed of the stage</source>
        <translation>ステージの再生速度</translation>
    </message>
    <message>
        <source>Play the Current Character</source>
        <translation>このキャラを操作</translation>
    </message>
    <message>
        <source>Remove Actor</source>
        <translation>アクターを削除</translation>
    </message>
    <message>
        <source>Pause the Stage</source>
        <translation>ステージを一時停止</translation>
    </message>
    <message>
        <source>Step One Tick</source>
        <translation>1 ティック進める</translation>
    </message>
    <message>
        <source>Reset the Stage</source>
        <translation>ステージをリセット</translation>
    </message>
    <message>
        <source>Follow the Mouse</source>
        <translation>マウスに追従</translation>
    </message>
    <message>
        <source>Show Shapes</source>
        <translation>シェイプを表示</translation>
    </message>
    <message>
        <source>Show Set-up and Log</source>
        <translation>設定とログを表示</translation>
    </message>
    <message>
        <source>Run, jump and land hits with your clips, as the game would play them.</source>
        <translation>作ったクリップで、ゲームと同じように走り、跳び、攻撃を当てられます。</translation>
    </message>
    <message>
        <source>Make a clip first. Then you can play it here.</source>
        <translation>まずクリップを作成してください。ここで動かせるようになります。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>アクター</translation>
    </message>
    <message>
        <source>Hits and events are listed here as you play.</source>
        <translation>プレイ中のヒットとイベントがここに表示されます。</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Paused at tick %1</source>
        <translation>ティック %1 で一時停止中</translation>
    </message>
    <message>
        <source>Click the stage to play with the keyboard.</source>
        <translation>ステージをクリックするとキーボードで操作できます。</translation>
    </message>
    <message>
        <source>%1 t</source>
        <translation>%1 t</translation>
    </message>
    <message>
        <source>frames</source>
        <comment>lane</comment>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>順再生</translation>
    </message>
    <message>
        <source>Reverse</source>
        <comment>direction</comment>
        <translation>逆再生</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>ピンポン</translation>
    </message>
    <message>
        <source>Ping-pong reversed</source>
        <translation>逆ピンポン</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>tick %1 of %2  •  %3 ms</source>
        <translation>ティック %1 / %2  •  %3 ms</translation>
    </message>
    <message>
        <source>Ticks before the first hit shape, until the last one ends, and after it</source>
        <translation>最初の hit シェイプが出る前、最後のものが消えるまで、その後のティック数</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>再生/一時停止</translation>
    </message>
    <message>
        <source>First Frame</source>
        <translation>最初のフレーム</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>前のフレーム</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>次のフレーム</translation>
    </message>
    <message>
        <source>Last Frame</source>
        <translation>最後のフレーム</translation>
    </message>
    <message>
        <source>Change Looping</source>
        <translation>ループを変更</translation>
    </message>
    <message>
        <source>Change Direction</source>
        <translation>再生方向を変更</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>時間の単位</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>ミリ秒</translation>
    </message>
    <message>
        <source>Change Tick Rate</source>
        <translation>ティックレートを変更</translation>
    </message>
    <message>
        <source>%1 ticks/s</source>
        <translation>%1 ティック/秒</translation>
    </message>
    <message>
        <source>Preview speed</source>
        <translation>プレビュー速度</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>速度 %1×</translation>
    </message>
    <message>
        <source>startup %1  •  active %2  •  recovery %3</source>
        <translation>発生 %1  •  持続 %2  •  硬直 %3</translation>
    </message>
    <message>
        <source>frame %1 of %2  •  %3 ms</source>
        <translation>フレーム %1 / %2  •  %3 ms</translation>
    </message>
    <message>
        <source>Drag regions here, or select them on the sheet and press Enter.</source>
        <translation>領域をここにドラッグするか、シート上で選択して Enter を押してください。</translation>
    </message>
    <message>
        <source>Select regions in the order that they play, and press Enter to make a clip.</source>
        <translation>再生する順に領域を選択し、Enter を押すとクリップを作成できます。</translation>
    </message>
    <message>
        <source>Change Delay</source>
        <translation>表示時間を変更</translation>
    </message>
    <message>
        <source>Change Events</source>
        <translation>イベントを変更</translation>
    </message>
    <message>
        <source>Change Span</source>
        <translation>区間を変更</translation>
    </message>
    <message>
        <source>Move Frames</source>
        <translation>フレームを移動</translation>
    </message>
    <message>
        <source>Add Frames</source>
        <translation>フレームを追加</translation>
    </message>
    <message>
        <source>Reports mistakes, each with its line.</source>
        <translation>誤りを行番号とともに報告します。</translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation>警告も失敗として扱います。</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 は必須です。</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3.</source>
        <translation>%1 には %2 から %3 の整数を指定します。</translation>
    </message>
    <message>
        <source>%1 takes a size such as 32x48.</source>
        <translation>%1 には 32x48 のようなサイズを指定します。</translation>
    </message>
    <message>
        <source>%1 takes one of: %2.</source>
        <translation>%1 には次のいずれかを指定します: %2。</translation>
    </message>
    <message>
        <source>-o names the atlas, not a picture. The render command draws a clip.</source>
        <translation>-o には画像ではなくアトラスを指定します。クリップの描画には render コマンドを使います。</translation>
    </message>
    <message>
        <source>Where to write.</source>
        <translation>出力先。</translation>
    </message>
    <message>
        <source>The output&apos;s format: %1.</source>
        <translation>出力形式: %1。</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>JSON オブジェクトを 1 つ出力します。</translation>
    </message>
    <message>
        <source>The clip&apos;s name.</source>
        <translation>クリップの名前。</translation>
    </message>
    <message>
        <source>The clips are: %1.</source>
        <translation>クリップ一覧: %1。</translation>
    </message>
    <message>
        <source>There is no clip named “%1”.</source>
        <translation>「%1」というクリップはありません。</translation>
    </message>
    <message>
        <source>Converts any format to any other.</source>
        <translation>任意の形式を別の形式に変換します。</translation>
    </message>
    <message>
        <source>The sheet cannot be read, so the art was not compared.</source>
        <translation>シートを読み込めないため、絵は比較していません。</translation>
    </message>
    <message>
        <source>Prints what changed, in terms of play.</source>
        <translation>ゲーム上の動作の違いを表示します。</translation>
    </message>
    <message>
        <source>The sheet as it was is needed too. Name it with --old.</source>
        <translation>変更前のシートも必要です。--old で指定してください。</translation>
    </message>
    <message>
        <source>The art of “%1” was not found for certain, so the region was left where it was.</source>
        <translation>「%1」の絵を特定できなかったため、領域は動かしていません。</translation>
    </message>
    <message>
        <source>Moves the regions to where their art now is.</source>
        <translation>領域を絵の現在の位置へ移動します。</translation>
    </message>
    <message>
        <source>The sheet as it was, if the atlas&apos;s own has been replaced.</source>
        <translation>変更前のシート（アトラスのシートを差し替え済みの場合）。</translation>
    </message>
    <message>
        <source>Add a region for each piece of new art.</source>
        <translation>新しい絵ごとに領域を追加します。</translation>
    </message>
    <message>
        <source>Lists the sheet, regions and clips.</source>
        <translation>シート、領域、クリップを一覧表示します。</translation>
    </message>
    <message>
        <source>Usage: spritepeg-cli COMMAND [ARGUMENTS]</source>
        <translation>使い方: spritepeg-cli コマンド [引数]</translation>
    </message>
    <message>
        <source>spritepeg-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>「spritepeg-cli コマンド --help」でオプションを表示します。</translation>
    </message>
    <message>
        <source>A file name is missing.</source>
        <translation>ファイル名がありません。</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>「%1」は余分な引数です。</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>キャンセルしています…</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>「%1」というコマンドはありません。</translation>
    </message>
    <message>
        <source>Usage: %1 (--help lists the options)</source>
        <translation>使い方: %1（--help でオプションを表示）</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>キャンセルしました。何も書き出していません。</translation>
    </message>
    <message>
        <source>Packs images, folders or atlases onto one sheet.</source>
        <translation>画像、フォルダー、アトラスを 1 枚のシートにパックします。</translation>
    </message>
    <message>
        <source>Leave out transparent borders.</source>
        <translation>透明な余白を除きます。</translation>
    </message>
    <message>
        <source>The gap between sprites.</source>
        <translation>スプライト間の間隔。</translation>
    </message>
    <message>
        <source>Repeat each sprite&apos;s edge this far.</source>
        <translation>各スプライトの縁をこの幅だけ繰り返します。</translation>
    </message>
    <message>
        <source>Turn sprites where that saves room.</source>
        <translation>場所を節約できる場合はスプライトを回転します。</translation>
    </message>
    <message>
        <source>The longest that a side may be.</source>
        <translation>一辺の最大の長さ。</translation>
    </message>
    <message>
        <source>Make each side a power of two.</source>
        <translation>各辺を 2 の累乗にします。</translation>
    </message>
    <message>
        <source>Remove the regions that no clip shows.</source>
        <translation>どのクリップにも使われていない領域を削除します。</translation>
    </message>
    <message>
        <source>Slice each image into a clip named after it.</source>
        <translation>各画像をスライスし、同じ名前のクリップにします。</translation>
    </message>
    <message>
        <source>The output&apos;s name must end in .gif, .apng, .webp or .png.</source>
        <translation>出力名の末尾は .gif、.apng、.webp、.png のいずれかにしてください。</translation>
    </message>
    <message>
        <source>Draws a clip as a GIF, an APNG, a WebP or a PNG strip.</source>
        <translation>クリップを GIF、APNG、WebP、PNG ストリップとして描画します。</translation>
    </message>
    <message>
        <source>Enlarge by a whole number.</source>
        <translation>整数倍に拡大します。</translation>
    </message>
    <message>
        <source>Outline the shapes.</source>
        <translation>シェイプの輪郭を描きます。</translation>
    </message>
    <message>
        <source>Also write constants for this atlas&apos;s names.</source>
        <translation>このアトラス内の名前の定数も書き出します。</translation>
    </message>
    <message>
        <source>%1 takes a value such as %2.</source>
        <translation>%1 には %2 のような値を指定します。</translation>
    </message>
    <message>
        <source>Options for a grid and for islands cannot be combined.</source>
        <translation>グリッド用と個別検出用のオプションは併用できません。</translation>
    </message>
    <message>
        <source>The background is solid. --key auto makes it transparent.</source>
        <translation>背景が単色です。--key auto で透過できます。</translation>
    </message>
    <message>
        <source>Cuts a sheet into regions. With no mode, detects one.</source>
        <translation>シートを領域に切り分けます。方法の指定がなければ自動で判定します。</translation>
    </message>
    <message>
        <source>Cut into cells of this size.</source>
        <translation>このサイズのセルに分割します。</translation>
    </message>
    <message>
        <source>Cut into this many columns.</source>
        <translation>この列数に分割します。</translation>
    </message>
    <message>
        <source>Cut into this many rows.</source>
        <translation>この行数に分割します。</translation>
    </message>
    <message>
        <source>The border around the grid.</source>
        <translation>グリッドの周囲の余白。</translation>
    </message>
    <message>
        <source>The gap between cells.</source>
        <translation>セル間の間隔。</translation>
    </message>
    <message>
        <source>Move the grid.</source>
        <translation>グリッドをずらします。</translation>
    </message>
    <message>
        <source>Keep empty cells.</source>
        <translation>空のセルを残します。</translation>
    </message>
    <message>
        <source>Cut around each separate piece of art.</source>
        <translation>独立した絵ごとに切り出します。</translation>
    </message>
    <message>
        <source>The least alpha that counts as art.</source>
        <translation>絵とみなす最小のアルファ値。</translation>
    </message>
    <message>
        <source>Leave out smaller islands.</source>
        <translation>これより小さい断片を除きます。</translation>
    </message>
    <message>
        <source>Join parts within this distance.</source>
        <translation>この距離以内のパーツを結合します。</translation>
    </message>
    <message>
        <source>The background colour.</source>
        <translation>背景色。</translation>
    </message>
    <message>
        <source>Slice only this area.</source>
        <translation>この範囲だけをスライスします。</translation>
    </message>
    <message>
        <source>How the new names start.</source>
        <translation>新しい名前の接頭辞。</translation>
    </message>
    <message>
        <source>Milliseconds a frame.</source>
        <translation>1 フレームあたりのミリ秒数。</translation>
    </message>
    <message>
        <source>%1 takes a number of pixels.</source>
        <translation>%1 にはピクセル数を指定します。</translation>
    </message>
    <message>
        <source>Prints an attack&apos;s frame data, and when it first hits another clip.</source>
        <translation>攻撃のフレームデータと、別のクリップに最初に当たる時点を表示します。</translation>
    </message>
    <message>
        <source>The clip that is attacked.</source>
        <translation>攻撃を受けるクリップ。</translation>
    </message>
    <message>
        <source>Pixels between the two positions.</source>
        <translation>2 つの位置の間のピクセル数。</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>標準出力に書き込めません。</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3.</source>
        <translation>%1 には %2 から %3 の数を指定します。</translation>
    </message>
    <message>
        <source>Prints the frame that a game shows at each update.</source>
        <translation>ゲームが更新ごとに表示するフレームを出力します。</translation>
    </message>
    <message>
        <source>Updates a second.</source>
        <translation>1 秒あたりの更新回数。</translation>
    </message>
    <message>
        <source>How many updates to print.</source>
        <translation>出力する更新の回数。</translation>
    </message>
    <message>
        <source>New Clip</source>
        <translation>新規クリップ</translation>
    </message>
    <message>
        <source>No numbered regions are left to make clips from.</source>
        <translation>クリップにできる連番の領域はもうありません。</translation>
    </message>
    <message>
        <source>Reverse Frames</source>
        <translation>フレームを逆順にする</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>上下反転</translation>
    </message>
    <message>
        <source>Start the Loop Here</source>
        <translation>ここからループ</translation>
    </message>
    <message>
        <source>Set Frame Delay</source>
        <translation>フレームの表示時間を設定</translation>
    </message>
    <message>
        <source>Set Frame Events</source>
        <translation>フレームのイベントを設定</translation>
    </message>
    <message>
        <source>New Clip from Selected Regions</source>
        <translation>選択した領域から新規クリップ</translation>
    </message>
    <message>
        <source>Append Regions to Clip</source>
        <translation>領域をクリップの末尾に追加</translation>
    </message>
    <message>
        <source>Make Clips from Numbered Names</source>
        <translation>連番の名前からクリップを作成</translation>
    </message>
    <message>
        <source>Toggle Looping</source>
        <translation>ループを切り替え</translation>
    </message>
    <message>
        <source>Box from the Art…</source>
        <translation>絵からボックスを作成…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>元に戻す: %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>やり直す: %1</translation>
    </message>
    <message>
        <source>These clips will lose the frames that show what you delete:</source>
        <translation>次のクリップから、削除する領域を使うフレームがなくなります:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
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
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Rename by Pattern…</source>
        <translation>名前を一括変更…</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1、%2 行目: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 をエクスポートしました</translation>
    </message>
    <message>
        <source>Add the Entries</source>
        <translation>エントリを追加</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>For Another Engine…</source>
        <translation>他のエンジン用…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Clip as GIF, APNG, WebP or Strip…</source>
        <translation>GIF/APNG/WebP/ストリップ…</translation>
    </message>
    <message>
        <source>For the Stock MonoGame Loader…</source>
        <translation>MonoGame 標準ローダー用…</translation>
    </message>
    <message>
        <source>Export Again</source>
        <translation>再エクスポート</translation>
    </message>
    <message>
        <source>Sheets and atlases</source>
        <translation>シートとアトラス</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Recent Files</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>New Atlas</source>
        <translation>新規アトラス</translation>
    </message>
    <message>
        <source>Open the Example</source>
        <translation>サンプルを開く</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Compare with Saved</source>
        <translation>保存済みの内容と比較</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>The sheet “%1” is missing.</source>
        <translation>シート「%1」が見つかりません。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>場所を指定…</translation>
    </message>
    <message>
        <source>This sheet has no regions yet. Spritepeg can find them for you.</source>
        <translation>このシートにはまだ領域がありません。Spritepeg で自動検出できます。</translation>
    </message>
    <message>
        <source>Slice…</source>
        <translation>スライス…</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 への変更を保存しますか？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>The sheet has changed, and has to be saved too.</source>
        <translation>シートが変更されているため、シートも保存する必要があります。</translation>
    </message>
    <message>
        <source>Save as a New Image</source>
        <translation>新しい画像として保存</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 を上書き</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Spritepeg stopped with unsaved work on %1, from %2.</source>
        <translation>%1 の作業（%2）が未保存のまま Spritepeg が終了しました。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Replace Sheet…</source>
        <translation>シートを差し替え…</translation>
    </message>
    <message>
        <source>Replace Sheet</source>
        <translation>シートを差し替え</translation>
    </message>
    <message>
        <source>Import Again</source>
        <translation>再インポート</translation>
    </message>
    <message>
        <source>Single Frames</source>
        <translation>単独のフレーム</translation>
    </message>
    <message>
        <source>Add to This Atlas</source>
        <translation>このアトラスに追加</translation>
    </message>
    <message>
        <source>What should be done with %1?</source>
        <translation>%1 をどうしますか？</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 を再読み込みしました</translation>
    </message>
    <message>
        <source>About Spritepeg</source>
        <translation>Spritepeg について</translation>
    </message>
    <message>
        <source>A sprite animation editor, free under the MIT licence.</source>
        <translation>スプライトアニメーションエディター。MIT ライセンスのフリーソフトウェアです。</translation>
    </message>
    <message>
        <source>It uses Qt (LGPL 3), Lucide icons (ISC), giflib, libwebp and zlib.</source>
        <translation>Qt（LGPL 3）、Lucide アイコン（ISC）、giflib、libwebp、zlib を使用しています。</translation>
    </message>
    <message>
        <source>The Chinese and Japanese texts are model-translated.</source>
        <translation>中国語と日本語のテキストは AI モデルによる翻訳です。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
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
        <source>Panels</source>
        <translation>パネル</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語 (Language)</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>シート(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Clip</source>
        <translation>クリップ(&amp;C)</translation>
    </message>
    <message>
        <source>Sh&amp;apes</source>
        <translation>シェイプ(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;tage</source>
        <translation>ステージ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>システムと同じ</translation>
    </message>
    <message>
        <source>The language changes when Spritepeg next starts.</source>
        <translation>言語は Spritepeg の次回起動時に切り替わります。</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts…</source>
        <translation>キーボードショートカット…</translation>
    </message>
    <message>
        <source>Reload Sheet</source>
        <translation>シートを再読み込み</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>The file is no longer a MonoGame atlas.</source>
        <translation>このファイルは MonoGame アトラスではなくなりました。</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and you have unsaved edits.</source>
        <translation>%1 が別のプログラムで変更されましたが、未保存の編集があります。</translation>
    </message>
    <message>
        <source>%1, which this art came from, has changed.</source>
        <translation>この絵の元ファイル %1 が変更されました。</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>パック…</translation>
    </message>
    <message>
        <source>Drag a shape, its handles or the origin  •  The arrows nudge a shape, and resize it with Alt</source>
        <translation>シェイプ、ハンドル、原点をドラッグ  •  矢印キーで微調整、Alt 併用でサイズ変更</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>問題: %1</translation>
    </message>
    <message>
        <source>Hints: %1</source>
        <translation>ヒント: %1</translation>
    </message>
    <message>
        <source>Unsaved sheet</source>
        <translation>未保存のシート</translation>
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
        <source>Sheet at Actual Size</source>
        <translation>シートを等倍で表示</translation>
    </message>
    <message>
        <source>Swap Sheet and Playback</source>
        <translation>シートと再生パネルを入れ替え</translation>
    </message>
    <message>
        <source>Show or Hide Problems</source>
        <translation>問題の表示/非表示</translation>
    </message>
    <message>
        <source>Go to Next Panel</source>
        <translation>次のパネルへ移動</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>レイアウトをリセット</translation>
    </message>
    <message>
        <source>Cut a sheet into regions, time clips, draw boxes, and save what your game loads.</source>
        <translation>シートを領域に分け、タイミングを整え、判定を描き、ゲームが読むファイルに保存します。</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Drag to select, or to move what is selected  •  Shift-click adds to the selection  •  Enter appends to the clip</source>
        <translation>ドラッグで選択、または選択項目を移動  •  Shift+クリックで追加選択  •  Enter でクリップに追加</translation>
    </message>
    <message>
        <source>, </source>
        <comment>in a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Save your work on %1 as an atlas?</source>
        <translation>%1 の作業内容をアトラスとして保存しますか？</translation>
    </message>
    <message>
        <source>Stage Set-up</source>
        <translation>ステージの設定</translation>
    </message>
    <message>
        <source>A save that was cut off cannot be undone.</source>
        <translation>中断された保存を元に戻せません。</translation>
    </message>
    <message>
        <source>The last save was cut off, so a game may load the wrong art. Save the file again.</source>
        <translation>前回の保存が中断されたため、ゲームが誤った絵を読み込む可能性があります。もう一度保存してください。</translation>
    </message>
    <message>
        <source>An earlier save was cut off. What it would have written is in %1.</source>
        <translation>以前の保存が中断されました。書き込まれるはずだった内容は %1 にあります。</translation>
    </message>
    <message>
        <source>Another program has changed this file.</source>
        <translation>別のプログラムがこのファイルを変更しました。</translation>
    </message>
    <message>
        <source>This file would be overwritten. Choose another output.</source>
        <translation>このファイルは上書きされてしまいます。別の出力先を選んでください。</translation>
    </message>
    <message>
        <source>What was copied cannot be pasted. Copy it again.</source>
        <translation>コピーした内容を貼り付けられません。もう一度コピーしてください。</translation>
    </message>
    <message>
        <source>Yours was kept. %1</source>
        <translation>あなたの変更を残しました。%1</translation>
    </message>
    <message>
        <source>%1 was cut by a guess. Check its frames.</source>
        <translation>%1 は推測で切り分けました。フレームを確認してください。</translation>
    </message>
    <message>
        <source>Imported again: %1</source>
        <translation>再インポートしました: %1</translation>
    </message>
    <message>
        <source>Add Art</source>
        <translation>絵を追加</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>The sheet changed, and “%1” may no longer be on its art.</source>
        <translation>シートが変更されたため、「%1」が絵からずれている可能性があります。</translation>
    </message>
    <message>
        <source>It Is Right</source>
        <translation>このままでよい</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>マージ…</translation>
    </message>
    <message>
        <source>%1 has been repainted, and this atlas has the older art.</source>
        <translation>%1 は描き直されましたが、このアトラスは古い絵のままです。</translation>
    </message>
    <message>
        <source>You have undone another program&apos;s changes to %1. Replace them?</source>
        <translation>別のプログラムによる %1 への変更を元に戻しています。上書きしますか？</translation>
    </message>
    <message>
        <source>Keep the Older Art</source>
        <translation>古い絵を残す</translation>
    </message>
    <message>
        <source>Use the Newer Art</source>
        <translation>新しい絵を使う</translation>
    </message>
    <message>
        <source>Replacing %1 cannot be undone once you close Spritepeg.</source>
        <translation>Spritepeg を閉じると、%1 の上書きは元に戻せません。</translation>
    </message>
    <message>
        <source>%1 was changed by another program. Replace it?</source>
        <translation>%1 は別のプログラムによって変更されました。上書きしますか？</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 はすでに存在します。上書きしますか？</translation>
    </message>
    <message>
        <source>repainted</source>
        <translation>描き直し</translation>
    </message>
    <message>
        <source>art</source>
        <translation>絵</translation>
    </message>
    <message>
        <source>%1: %2 here, and %3 there</source>
        <translation>%1: こちらは %2、あちらは %3</translation>
    </message>
    <message>
        <source>%1: %2 is %3 here, and %4 there</source>
        <translation>%1: %2 はこちらでは %3、あちらでは %4</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>変更あり</translation>
    </message>
    <message>
        <source>changed: %1</source>
        <translation>変更あり: %1</translation>
    </message>
    <message>
        <source>order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>shown in a clip</source>
        <translation>クリップで使用中</translation>
    </message>
    <message>
        <source>kept by mine; theirs becomes %1</source>
        <translation>自分側が使用し、相手側は %1 になります</translation>
    </message>
    <message>
        <source>kept by theirs; mine becomes %1</source>
        <translation>相手側が使用し、自分側は %1 になります</translation>
    </message>
    <message>
        <source>This source of art is missing.</source>
        <translation>この絵の取り込み元が見つかりません。</translation>
    </message>
    <message>
        <source>Correct %1</source>
        <translation>%1 を修正</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>マゼンタ</translation>
    </message>
    <message>
        <source>The game drops the %2 in the art, because %1 builds the sheet with that colour key (ColorKeyEnabled).</source>
        <translation>%1 がその透過色でシートをビルドするため（ColorKeyEnabled）、ゲームでは絵の %2 が消えます。</translation>
    </message>
    <message>
        <source>Use that colour key</source>
        <translation>その透過色を使う</translation>
    </message>
    <message>
        <source>%1 changes the sheet&apos;s size with ResizeToPowerOfTwo, so the game shows the wrong art.</source>
        <translation>%1 が ResizeToPowerOfTwo でシートのサイズを変えるため、ゲームに誤った絵が表示されます。</translation>
    </message>
    <message>
        <source>MonoGame&apos;s newer importer cannot read WebP. Save the sheet as a PNG.</source>
        <translation>MonoGame の新しいインポーターは WebP を読めません。シートを PNG で保存してください。</translation>
    </message>
    <message>
        <source>The sheet has a side over %2 px, the limit of the Reach profile on DirectX. Set GraphicsProfile to HiDef in the game, and /profile in %1.</source>
        <translation>シートの一辺が、DirectX の Reach プロファイルの上限である %2 px を超えています。ゲームの GraphicsProfile と %1 の /profile を HiDef にしてください。</translation>
    </message>
    <message>
        <source>%1 builds %2, but should only copy it.</source>
        <translation>%1 は %2 をビルドしていますが、コピーだけにする必要があります。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>読み込み方</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>セルの幅</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>セルの高さ</translation>
    </message>
    <message>
        <source>Next Guess</source>
        <translation>次の候補</translation>
    </message>
    <message>
        <source>One for each column</source>
        <translation>列ごとに 1 つ</translation>
    </message>
    <message>
        <source>Clip names</source>
        <translation>クリップ名</translation>
    </message>
    <message>
        <source>A clip for each layer</source>
        <translation>レイヤーごとにクリップを作成</translation>
    </message>
    <message>
        <source>A change applies to every selected row. Ctrl+A selects them all.</source>
        <translation>変更は選択中のすべての行に適用されます。Ctrl+A ですべて選択できます。</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>絵</translation>
    </message>
    <message>
        <source>Boxes or points</source>
        <translation>ボックスまたは点</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>使わない</translation>
    </message>
    <message>
        <source>Unsure: %1</source>
        <translation>不確か: %1</translation>
    </message>
    <message>
        <source>No sprites</source>
        <translation>スプライトなし</translation>
    </message>
    <message>
        <source>%1 separate sprites</source>
        <translation>個別のスプライト %1 個</translation>
    </message>
    <message>
        <source>%1 of %2×%3</source>
        <translation>%2×%3 が %1 枚</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>不確か</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>推測</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>セル</translation>
    </message>
    <message>
        <source>Changed on Both Sides</source>
        <translation>両方で変更されています</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>自分</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>All Mine</source>
        <translation>すべて自分側</translation>
    </message>
    <message>
        <source>All Theirs</source>
        <translation>すべて相手側</translation>
    </message>
    <message>
        <source>Another program changed %1, and you both changed these values. Choose a side for each. All other changes are kept.</source>
        <translation>別のプログラムが %1 を変更し、次の値は両方で変更されています。それぞれどちらを使うか選んでください。その他の変更はすべて残ります。</translation>
    </message>
    <message>
        <source>Decide Later</source>
        <translation>後で決める</translation>
    </message>
    <message>
        <source>Left to choose: %1</source>
        <translation>未選択: %1</translation>
    </message>
    <message>
        <source>Replace an atlas at OUT, with all the work in it.</source>
        <translation>OUT にあるアトラスを、その中の作業ごと上書きします。</translation>
    </message>
    <message>
        <source>Choose another output, or replace it with --fresh.</source>
        <translation>別の出力先を選ぶか、--fresh で上書きしてください。</translation>
    </message>
    <message>
        <source>This atlas holds work that would be lost.</source>
        <translation>このアトラスには、失われてしまう作業があります。</translation>
    </message>
    <message>
        <source>The work in this atlas was kept. --fresh starts afresh.</source>
        <translation>このアトラスの作業は残しました。--fresh で最初から作り直せます。</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close it there, or choose another name.</source>
        <translation>%1 は別のタブで開いています。そちらを閉じるか、別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Add Art…</source>
        <translation>絵を追加…</translation>
    </message>
    <message>
        <source>Add a Folder of Art…</source>
        <translation>絵のフォルダーを追加…</translation>
    </message>
    <message>
        <source>%1 was open last time, but is no longer there.</source>
        <translation>前回開いていた %1 が見つかりません。</translation>
    </message>
    <message>
        <source>Restore All %1</source>
        <translation>%1 件すべて復元</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>次のタブ</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>前のタブ</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>タブ</translation>
    </message>
    <message>
        <source>Or drop sheets, strips, frames, Aseprite files, folders or atlases here.</source>
        <translation>または、シート、ストリップ、フレーム、Aseprite ファイル、フォルダー、アトラスをここにドロップします。</translation>
    </message>
    <message>
        <source>Sheets, atlases, or frames to open.</source>
        <translation>開くシート、アトラス、またはフレーム。</translation>
    </message>
    <message>
        <source>The game does not read “%1” as “%2”.</source>
        <translation>ゲームは「%1」を「%2」としては読みません。</translation>
    </message>
    <message>
        <source>The file plays %1 times, so its clip loops.</source>
        <translation>ファイルは %1 回再生されるため、クリップはループにしました。</translation>
    </message>
    <message>
        <source>The crop leaves nothing of the clip.</source>
        <translation>切り抜くと、クリップに何も残りません。</translation>
    </message>
    <message>
        <source>No layer is left to draw.</source>
        <translation>描画するレイヤーが残っていません。</translation>
    </message>
    <message>
        <source>There is no layer “%1”.</source>
        <translation>レイヤー「%1」はありません。</translation>
    </message>
    <message>
        <source>Aseprite shows its pixels at %1:%2. Here they are square.</source>
        <translation>Aseprite ではピクセルが %1:%2 で表示されます。ここでは正方形です。</translation>
    </message>
    <message>
        <source>Some user data could not be read.</source>
        <translation>一部のユーザーデータを読み取れませんでした。</translation>
    </message>
    <message>
        <source>Hidden layers were left out: %1.</source>
        <translation>非表示のレイヤーは除外しました: %1。</translation>
    </message>
    <message>
        <source>The stock loader finds no elements in a namespace. Remove xmlns.</source>
        <translation>標準ローダーは名前空間内の要素を見つけられません。xmlns を削除してください。</translation>
    </message>
    <message>
        <source>The game ignores &lt;%1&gt;. Did you mean &lt;%2&gt;?</source>
        <translation>ゲームは &lt;%1&gt; を無視します。&lt;%2&gt; の誤りではありませんか？</translation>
    </message>
    <message>
        <source>“%1” stores its accents differently from %2, so the game may find the sheet only on macOS. Type the file&apos;s name again.</source>
        <translation>「%1」は濁点やアクセントの格納方法が %2 と異なるため、ゲームが macOS でしかシートを見つけられない可能性があります。ファイル名を入力し直してください。</translation>
    </message>
    <message>
        <source>The image is stored turned or mirrored, and a game shows it that way. To have it upright, save it as a PNG.</source>
        <translation>画像は回転または反転した状態で保存されており、ゲームでもそのまま表示されます。正しい向きにするには PNG で保存してください。</translation>
    </message>
    <message>
        <source>Frames found: %1, but that is a guess. Check the clip.</source>
        <translation>フレームが %1 枚見つかりましたが、推測です。クリップを確認してください。</translation>
    </message>
    <message>
        <source>“%1” is left out. Save it as a .tres file to open it.</source>
        <translation>「%1」は除外しました。開くには .tres ファイルとして保存してください。</translation>
    </message>
    <message>
        <source>Godot blends the keys of “%1”. Here each is held.</source>
        <translation>Godot は「%1」のキーを補間します。ここでは各キーをそのまま保持します。</translation>
    </message>
    <message>
        <source>Aseprite left out empty frames, and their delays. Each is blank here, with the delay of a neighbour.</source>
        <translation>Aseprite が空のフレームとその表示時間を省いています。ここでは空白にし、隣のフレームの時間を使います。</translation>
    </message>
    <message>
        <source>The file holds several sprites, and does not say whose each tag or slice is. Check them, or export one sprite at a time.</source>
        <translation>ファイルに複数のスプライトがあり、各タグやスライスがどれのものか書かれていません。確認するか、1 つずつエクスポートしてください。</translation>
    </message>
    <message>
        <source>libGDX misreads names outside ASCII unless the game runs with -Dfile.encoding=UTF-8, or on Java 18 or later: %1.</source>
        <translation>ゲームを -Dfile.encoding=UTF-8 または Java 18 以降で実行しないと、libGDX は ASCII 以外の名前を読み違えます: %1。</translation>
    </message>
    <message>
        <source>“%1” is %2, but the file says %3, so its regions may show the wrong art.</source>
        <translation>「%1」は %2 ですが、ファイルには %3 とあるため、領域に誤った絵が表示される可能性があります。</translation>
    </message>
    <message>
        <source>Get each clip&apos;s frames with these prefixes: %1.</source>
        <translation>各クリップのフレームは次の接頭辞で取得してください: %1。</translation>
    </message>
    <message>
        <source>Starling would give these the pivot of a sprite with a like name, so they get one at their top-left: %1.</source>
        <translation>Starling は似た名前のスプライトのピボットを流用するため、次のものには左上にピボットを付けました: %1。</translation>
    </message>
    <message>
        <source>As the clip does</source>
        <translation>クリップと同じ</translation>
    </message>
    <message>
        <source>For ever</source>
        <translation>無限</translation>
    </message>
    <message>
        <source>A number of times</source>
        <translation>回数を指定</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>None, or #rrggbb</source>
        <translation>なし、または #rrggbb</translation>
    </message>
    <message>
        <source>Whole canvas</source>
        <translation>キャンバス全体</translation>
    </message>
    <message>
        <source>Only the art</source>
        <translation>絵の部分のみ</translation>
    </message>
    <message>
        <source>An area</source>
        <translation>範囲を指定</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>切り抜き</translation>
    </message>
    <message>
        <source>X, Y, width, height</source>
        <translation>X, Y, 幅, 高さ</translation>
    </message>
    <message>
        <source>Bleed colour into clear pixels</source>
        <translation>透明ピクセルに色をにじませる</translation>
    </message>
    <message>
        <source>Not sure of this layout. Check the cuts, or try the next guess.</source>
        <translation>この配置は確かではありません。切れ目を確認するか、次の候補を試してください。</translation>
    </message>
    <message>
        <source>Keep partial cells</source>
        <translation>欠けたセルも残す</translation>
    </message>
    <message>
        <source>Partial cells left out: %1</source>
        <translation>除外した欠けたセル: %1</translation>
    </message>
    <message>
        <source>Draw only this Aseprite layer or group.</source>
        <translation>この Aseprite レイヤーまたはグループだけを描画します。</translation>
    </message>
    <message>
        <source>Leave out this layer or group.</source>
        <translation>このレイヤーまたはグループを除外します。</translation>
    </message>
    <message>
        <source>Draw hidden layers too.</source>
        <translation>非表示のレイヤーも描画します。</translation>
    </message>
    <message>
        <source>Make boxes and points of this layer.</source>
        <translation>このレイヤーからボックスと点を作成します。</translation>
    </message>
    <message>
        <source>Make a clip of each layer.</source>
        <translation>レイヤーごとにクリップを作成します。</translation>
    </message>
    <message>
        <source>Only Aseprite files have layers.</source>
        <translation>レイヤーがあるのは Aseprite ファイルだけです。</translation>
    </message>
    <message>
        <source>The layers are: %1.</source>
        <translation>レイヤーは次のとおりです: %1。</translation>
    </message>
    <message>
        <source>Give clear pixels the colour of the art near them.</source>
        <translation>透明ピクセルに近くの絵の色を付けます。</translation>
    </message>
    <message>
        <source>How many times it plays; 0 is for ever.</source>
        <translation>再生する回数。0 は無限です。</translation>
    </message>
    <message>
        <source>Keep only the art, or this area.</source>
        <translation>絵の部分、またはこの範囲だけを残します。</translation>
    </message>
    <message>
        <source>The layout is a guess. slice --guess lists others.</source>
        <translation>この配置は推測です。slice --guess でほかの候補を表示できます。</translation>
    </message>
    <message>
        <source>%1 goes with %2.</source>
        <translation>%1 は %2 と一緒に指定します。</translation>
    </message>
    <message>
        <source>--guess cannot be combined with a stated layout.</source>
        <translation>--guess は配置の指定と同時には使えません。</translation>
    </message>
    <message>
        <source>Partial cells with art, left out: %1. --keep-partial keeps them.</source>
        <translation>絵のある欠けたセルを除外しました: %1。--keep-partial で残せます。</translation>
    </message>
    <message>
        <source>List the likeliest layouts, and write nothing.</source>
        <translation>有力な配置を一覧表示し、何も書き込みません。</translation>
    </message>
    <message>
        <source>Keep cells that the edge cuts short.</source>
        <translation>端で欠けたセルも残します。</translation>
    </message>
    <message>
        <source>Make a clip of each row or column, or of all.</source>
        <translation>行ごと、列ごと、または全体でクリップを作成します。</translation>
    </message>
    <message>
        <source>Name the rows or columns, after the prefix.</source>
        <translation>行または列に、接頭辞に続く名前を付けます。</translation>
    </message>
    <message>
        <source>An atlas may have at most %1 &lt;Character&gt; elements.</source>
        <translation>アトラスに置ける &lt;Character&gt; 要素は %1 個までです。</translation>
    </message>
    <message>
        <source>An atlas may have %1 pages, %2 skins, and %3 pictures in all.</source>
        <translation>アトラスの上限は、ページ %1 枚、スキン %2 個、画像は合計 %3 枚です。</translation>
    </message>
    <message>
        <source>The pages and skins have more than the limit of %1 million pixels.</source>
        <translation>ページとスキンの合計が上限の %1 メガピクセルを超えています。</translation>
    </message>
    <message>
        <source>a polygon of %1</source>
        <translation>頂点 %1 のポリゴン</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>action</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>方角</translation>
    </message>
    <message>
        <source>next clip</source>
        <translation>次のクリップ</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>art changed in %1</source>
        <translation>%1 の絵を変更</translation>
    </message>
    <message>
        <source>skin %1</source>
        <translation>スキン %1</translation>
    </message>
    <message>
        <source>character %1</source>
        <translation>キャラクター %1</translation>
    </message>
    <message>
        <source>page</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>There is no clip or action named “%1”.</source>
        <translation>「%1」というクリップやアクションはありません。</translation>
    </message>
    <message>
        <source>“%1” is timed differently from “%2”, so the action depends on where it faces.</source>
        <translation>「%1」は「%2」とタイミングが異なるため、向きによってアクションの動作が変わります。</translation>
    </message>
    <message>
        <source>Time it like “%1”</source>
        <translation>タイミングを「%1」に合わせる</translation>
    </message>
    <message>
        <source>“%1” names both an action and a clip.</source>
        <translation>「%1」がアクションとクリップの両方の名前に使われています。</translation>
    </message>
    <message>
        <source>“%1” lacks sides that the character&apos;s other actions have: %2.</source>
        <translation>キャラクターの他のアクションにある向きが「%1」にはありません: %2。</translation>
    </message>
    <message>
        <source>“%1” has the heading of “%2”, so its action never shows it.</source>
        <translation>「%1」は「%2」と方角が同じため、アクションで表示されることはありません。</translation>
    </message>
    <message>
        <source>The character “%1” has no clips, or is stated twice, so this has no effect.</source>
        <translation>キャラクター「%1」はクリップがないか、2 回記述されているため、これは効果がありません。</translation>
    </message>
    <message>
        <source>%1 regions are in no clip, though others of their series are.</source>
        <translation>%1 個の領域がどのクリップにもありませんが、同じ連番の他の領域は使われています。</translation>
    </message>
    <message>
        <source>%1 regions are duplicates of others.</source>
        <translation>%1 個の領域が他の領域と重複しています。</translation>
    </message>
    <message>
        <source>The edges of %1 regions cut through art.</source>
        <translation>%1 個の領域の端が絵を横切っています。</translation>
    </message>
    <message>
        <source>%1 frames jump against those on either side.</source>
        <translation>%1 個のフレームが前後のフレームからずれています。</translation>
    </message>
    <message>
        <source>%1 frames lack the body box that their neighbours have.</source>
        <translation>%1 個のフレームに、前後のフレームにある body ボックスがありません。</translation>
    </message>
    <message>
        <source>%1 hints like this: %2</source>
        <translation>同様のヒント %1 件: %2</translation>
    </message>
    <message>
        <source>Delete %1 regions</source>
        <translation>%1 個の領域を削除</translation>
    </message>
    <message>
        <source>Fix them all</source>
        <translation>すべて修正</translation>
    </message>
    <message>
        <source>Fix %1 of them</source>
        <translation>うち %1 件を修正</translation>
    </message>
    <message>
        <source>A skin has no name, so it cannot be worn.</source>
        <translation>名前のないスキンがあります。このスキンは着用できません。</translation>
    </message>
    <message>
        <source>An earlier skin is also named “%1”.</source>
        <translation>「%1」というスキンがすでにあります。</translation>
    </message>
    <message>
        <source>The skin “%1” has %2 pages, and the atlas has %3.</source>
        <translation>スキン「%1」は %2 ページですが、アトラスは %3 ページです。</translation>
    </message>
    <message>
        <source>There is no skin “%1”.</source>
        <translation>スキン「%1」はありません。</translation>
    </message>
    <message>
        <source>“%1” of the skin “%2” is %3, but its page “%4” is %5.</source>
        <translation>スキン「%2」の「%1」は %3 ですが、対応するページ「%4」は %5 です。</translation>
    </message>
    <message>
        <source>The region “%1” is on page %2, but the last page is %3.</source>
        <translation>領域「%1」はページ %2 にありますが、最後のページは %3 です。</translation>
    </message>
    <message>
        <source>A polygon must be convex, with 3 to 16 points such as 4,12.</source>
        <translation>ポリゴンは凸形で、4,12 のような頂点が 3～16 個必要です。</translation>
    </message>
    <message>
        <source>The driver failed.</source>
        <translation>ドライバーの実行に失敗しました。</translation>
    </message>
    <message>
        <source>The editor gives:
%1
The driver gave:
%2</source>
        <translation>エディターの結果:
%1
ドライバーの結果:
%2</translation>
    </message>
    <message>
        <source>Draw a shape on one frame first, and Track carries it to the others.</source>
        <translation>まず 1 つのフレームにシェイプを描いてください。「追跡」で他のフレームにも反映できます。</translation>
    </message>
    <message>
        <source>Every other frame has its own “%1”. Delete those that should follow this one.</source>
        <translation>他のフレームにはすべて個別の「%1」があります。このフレームに追従させたいものを削除してください。</translation>
    </message>
    <message>
        <source>In-betweens need “%1” on two frames, with other frames between them.</source>
        <translation>中割りには、間に他のフレームを挟んだ 2 つのフレームに「%1」が必要です。</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>色替え</translation>
    </message>
    <message>
        <source>Merge the Two Sides</source>
        <translation>両方の変更をマージ</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>マージ</translation>
    </message>
    <message>
        <source>skins</source>
        <translation>スキン</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>No selected clip has an opposite side that is drawn.</source>
        <translation>選択したクリップには、反対向きの絵が描かれているものがありません。</translation>
    </message>
    <message>
        <source>This needs version 2 of the file format, which would give a meaning to the %1 on line %2. Rename or remove that in the file first.</source>
        <translation>これにはファイル形式のバージョン 2 が必要ですが、そうすると %2 行目の %1 が意味を持ってしまいます。先にファイル内でその名前を変更するか、削除してください。</translation>
    </message>
    <message>
        <source>The file has conflict markers, from a merge that was not finished.</source>
        <translation>未完了のマージによる競合マーカーがファイルに残っています。</translation>
    </message>
    <message>
        <source>Play JSON (Spritepeg&apos;s runtimes)</source>
        <translation>再生用 JSON（Spritepeg のランタイム）</translation>
    </message>
    <message>
        <source>This is play JSON, which only games read. Open the atlas that it was exported from.</source>
        <translation>これはゲームだけが読む再生用 JSON です。エクスポート元のアトラスを開いてください。</translation>
    </message>
    <message>
        <source>It has several pages, so load it with Phaser&apos;s multiatlas().</source>
        <translation>複数のページがあるため、Phaser の multiatlas() で読み込んでください。</translation>
    </message>
    <message>
        <source>It has several pages. In PixiJS, make sprites with fromFrames() and the names in data.animations. For Phaser, export a JSON array.</source>
        <translation>複数のページがあります。PixiJS では fromFrames() と data.animations 内の名前でスプライトを作成してください。Phaser 用には JSON array でエクスポートしてください。</translation>
    </message>
    <message>
        <source>A sheet of the skin “%1” is missing.</source>
        <translation>スキン「%1」に見つからないシートがあります。</translation>
    </message>
    <message>
        <source>There are more elements than the limit of 10,000,000.</source>
        <translation>要素の数が上限の 10,000,000 を超えています。</translation>
    </message>
    <message>
        <source>%1, for any engine</source>
        <translation>%1（任意のエンジン用）</translation>
    </message>
    <message>
        <source>Source of the %1 package</source>
        <translation>%1 パッケージのソース</translation>
    </message>
    <message>
        <source>The format has no skins, so it gets the base art. Choose an outfit, or one atlas for each skin.</source>
        <translation>この形式にはスキンがないため、ベースの絵を使います。衣装を選ぶか、スキンごとにアトラスを書き出してください。</translation>
    </message>
    <message>
        <source>shapes other than boxes</source>
        <translation>ボックス以外のシェイプ</translation>
    </message>
    <message>
        <source>actions and combos</source>
        <translation>アクションとコンボ</translation>
    </message>
    <message>
        <source>The skins are: %1.</source>
        <translation>スキン一覧: %1。</translation>
    </message>
    <message>
        <source>Page %1 of the skin “%2” is missing, or of the wrong size.</source>
        <translation>スキン「%2」のページ %1 が見つからないか、サイズが違います。</translation>
    </message>
    <message>
        <source>A sprite of %1×%2 does not fit on a page of %3×%3.</source>
        <translation>%1×%2 のスプライトは %3×%3 のページに収まりません。</translation>
    </message>
    <message>
        <source>its delay is not a whole number of ticks</source>
        <translation>表示時間がティックの整数倍でない</translation>
    </message>
    <message>
        <source>Its last build was cut off.</source>
        <translation>前回のビルドが中断されました。</translation>
    </message>
    <message>
        <source>Its atlas is stale.</source>
        <translation>アトラスが古くなっています。</translation>
    </message>
    <message>
        <source>It has not been built.</source>
        <translation>まだビルドされていません。</translation>
    </message>
    <message>
        <source>Its sheet has to be laid out again.</source>
        <translation>シートを配置し直す必要があります。</translation>
    </message>
    <message>
        <source>%1 differs from the atlas.</source>
        <translation>%1 がアトラスと一致しません。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 がありません。</translation>
    </message>
    <message>
        <source>comments or layout</source>
        <translation>コメントまたは書式</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>%1 takes text or a number.</source>
        <translation>%1 には文字列か数値を指定します。</translation>
    </message>
    <message>
        <source>“%1” is ignored. Did you mean “%2”?</source>
        <translation>「%1」は無視されます。「%2」の誤りではありませんか？</translation>
    </message>
    <message>
        <source>Name the output&apos;s format with %1: %2.</source>
        <translation>出力形式を %1 で指定してください: %2。</translation>
    </message>
    <message>
        <source>%1 needs a clip for each row or column.</source>
        <translation>%1 を使うには、行または列ごとにクリップを作成する必要があります。</translation>
    </message>
    <message>
        <source>%1 takes keys in braces.</source>
        <translation>%1 には波かっこで囲んだキーを指定します。</translation>
    </message>
    <message>
        <source>%1 takes a list in brackets.</source>
        <translation>%1 には角かっこで囲んだリストを指定します。</translation>
    </message>
    <message>
        <source>The JSON is not well-formed: %1</source>
        <translation>JSON の形式が正しくありません: %1</translation>
    </message>
    <message>
        <source>%1 is newer than this Spritepeg reads. Update Spritepeg.</source>
        <translation>%1 が新しすぎて、この Spritepeg では読めません。Spritepeg を更新してください。</translation>
    </message>
    <message>
        <source>“%1” is listed twice.</source>
        <translation>「%1」が 2 回記載されています。</translation>
    </message>
    <message>
        <source>%1 is outside the project, so it is not written.</source>
        <translation>%1 はプロジェクトの外にあるため、書き出しません。</translation>
    </message>
    <message>
        <source>This record is damaged. Restore it, or delete it to start a new one.</source>
        <translation>この記録は壊れています。復元するか、削除して新しく作り直してください。</translation>
    </message>
    <message>
        <source>The art of “%1” was changed here and in its source. Yours was kept.</source>
        <translation>「%1」の絵は、ここと取り込み元の両方で変更されています。あなたの変更を残しました。</translation>
    </message>
    <message>
        <source>This art has neither the atlas&apos;s layout nor the names of its clips or regions.</source>
        <translation>この絵は、アトラスの配置とも、クリップや領域の名前とも一致しません。</translation>
    </message>
    <message>
        <source>These belong to no clip or region: %1.</source>
        <translation>次のものはどのクリップや領域にも対応しません: %1。</translation>
    </message>
    <message>
        <source>“%1” has no art for these regions, so it is clear there: %2.</source>
        <translation>「%1」には次の領域の絵がないため、その部分は透明になります: %2。</translation>
    </message>
    <message>
        <source>“%1” has no art for these regions, so they show the base art: %2.</source>
        <translation>「%1」には次の領域の絵がないため、ベースの絵を表示します: %2。</translation>
    </message>
    <message>
        <source>There are no layers to add.</source>
        <translation>追加するレイヤーがありません。</translation>
    </message>
    <message>
        <source>%1 on hit</source>
        <translation>%1（ヒット時）</translation>
    </message>
    <message>
        <source>“%1” takes %2.</source>
        <translation>「%1」には次を指定します: %2。</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>ミリ秒</translation>
    </message>
    <message>
        <source>A line is a step&apos;s number, and then one of these: %1.</source>
        <translation>各行にはステップ番号と、続けて次のいずれかを書きます: %1。</translation>
    </message>
    <message>
        <source>%2 blocks %3 of %1</source>
        <translation>%2 が %1 の %3 をガード</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>The figure, without effects</source>
        <translation>エフェクトを除いた本体</translation>
    </message>
    <message>
        <source>Only the effect, such as a slash</source>
        <translation>斬撃などのエフェクトのみ</translation>
    </message>
    <message>
        <source>Polygons</source>
        <translation>ポリゴン数</translation>
    </message>
    <message>
        <source>None: one box</source>
        <translation>なし: ボックス 1 つ</translation>
    </message>
    <message>
        <source>Polygons: %1</source>
        <translation>ポリゴン: %1</translation>
    </message>
    <message>
        <source>Boxes: %1</source>
        <translation>ボックス: %1</translation>
    </message>
    <message>
        <source>Runtime: %1</source>
        <translation>ランタイム: %1</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>方角</translation>
    </message>
    <message>
        <source>As it is drawn</source>
        <translation>描かれたまま</translation>
    </message>
    <message>
        <source>Outfit</source>
        <translation>衣装</translation>
    </message>
    <message>
        <source>Also one for each skin</source>
        <translation>スキンごとにも書き出す</translation>
    </message>
    <message>
        <source>Cancel Window</source>
        <translation>キャンセル区間</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>キャンセル先</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Only once a hit has landed</source>
        <translation>ヒットした後のみ</translation>
    </message>
    <message>
        <source>While the selected frames show, asking for that move cuts this clip short. Drag the ends of the bar to change when.</source>
        <translation>選択したフレームの表示中にその技を入力すると、このクリップを打ち切ります。区間はバーの両端をドラッグして変更できます。</translation>
    </message>
    <message>
        <source>Group Sides into Actions</source>
        <translation>向きをアクションにまとめる</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>まとめる</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>The game then plays an action by one name, and gets the side for where the sprite looks. A missing left or right is mirrored.</source>
        <translation>ゲームは 1 つの名前でアクションを再生でき、スプライトの向きに合ったクリップが使われます。左右の片方がない場合は反転して補います。</translation>
    </message>
    <message>
        <source>Frame Data</source>
        <translation>フレームデータ</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>CSV でエクスポート…</translation>
    </message>
    <message>
        <source>Startup</source>
        <translation>発生</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>持続</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>硬直</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>リーチ</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>On hit</source>
        <translation>ヒット時</translation>
    </message>
    <message>
        <source>Cancels into</source>
        <translation>キャンセル先</translation>
    </message>
    <message>
        <source>In ticks and pixels. On hit is how much sooner the attacker can act than a target that is stunned for the hit shape&apos;s hitStun property, in milliseconds.</source>
        <translation>単位はティックとピクセルです。「ヒット時」は、hit シェイプの hitStun プロパティ（ミリ秒）の間のけぞる相手より、攻撃側がどれだけ早く動けるかを表します。</translation>
    </message>
    <message>
        <source>Use more pages when that is full</source>
        <translation>収まらないときはページを増やす</translation>
    </message>
    <message>
        <source>Give a maximum size for the pages.</source>
        <translation>ページの最大サイズを指定してください。</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>ページ: %1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search Results</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>Type the name of a command or a clip</source>
        <translation>コマンド名かクリップ名を入力</translation>
    </message>
    <message>
        <source>No command or clip has such a name.</source>
        <translation>その名前のコマンドやクリップはありません。</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>終了後</translation>
    </message>
    <message>
        <source>The clip that follows</source>
        <translation>次に再生するクリップ</translation>
    </message>
    <message>
        <source>Side of</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>The character&apos;s art faces</source>
        <translation>キャラクターの絵の向き</translation>
    </message>
    <message>
        <source>As the atlas&apos;s</source>
        <translation>アトラスと同じ</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>先行入力</translation>
    </message>
    <message>
        <source>How long a key that comes too early waits for a cancel, or for the clip to end</source>
        <translation>早すぎたキー入力が、キャンセル区間やクリップの終了を待つ時間</translation>
    </message>
    <message>
        <source>The clip</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>The character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>ポリゴン</translation>
    </message>
    <message>
        <source>%1 boxes</source>
        <translation>%1 個のボックス</translation>
    </message>
    <message>
        <source>%1 circles</source>
        <translation>%1 個の円</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 個のポイント</translation>
    </message>
    <message>
        <source>%1 polygons</source>
        <translation>%1 個のポリゴン</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>コンパス</translation>
    </message>
    <message>
        <source>Turn the action. A hollow arrow is a mirrored side, and the middle shows all.</source>
        <translation>アクションの向きを変えます。白抜きの矢印は反転で補った向きで、中央を押すとすべて表示します。</translation>
    </message>
    <message>
        <source>Show All Sides</source>
        <translation>すべての向きを表示</translation>
    </message>
    <message>
        <source>Turn Clockwise</source>
        <translation>時計回りに向きを変更</translation>
    </message>
    <message>
        <source>Turn Anticlockwise</source>
        <translation>反時計回りに向きを変更</translation>
    </message>
    <message>
        <source>Draw Polygon</source>
        <translation>ポリゴンを描く</translation>
    </message>
    <message>
        <source>Move the Art</source>
        <translation>絵を移動</translation>
    </message>
    <message>
        <source>On clip</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>On character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Draw “%1” Next</source>
        <translation>次は「%1」を描く</translation>
    </message>
    <message>
        <source>All sides</source>
        <translation>すべての向き</translation>
    </message>
    <message>
        <source>Dismissed hints: %1</source>
        <translation>非表示のヒント: %1</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>再表示</translation>
    </message>
    <message>
        <source>Dismiss all</source>
        <translation>すべて非表示</translation>
    </message>
    <message>
        <source>Stop giving this kind of hint for this atlas</source>
        <translation>このアトラスではこの種類のヒントを表示しない</translation>
    </message>
    <message>
        <source>Stop giving this hint</source>
        <translation>このヒントを表示しない</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>要更新</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Atlases</source>
        <translation>アトラス</translation>
    </message>
    <message>
        <source>The defaults</source>
        <translation>既定値</translation>
    </message>
    <message>
        <source>Keep in a Project</source>
        <translation>プロジェクトに登録</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>登録</translation>
    </message>
    <message>
        <source>Exports</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Project folder</source>
        <translation>プロジェクトフォルダー</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>取り込み元</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>パック設定</translation>
    </message>
    <message>
        <source>Update the exports at each save</source>
        <translation>保存のたびにエクスポートを更新</translation>
    </message>
    <message>
        <source>The folder must hold the atlas and its exports.</source>
        <translation>アトラスとそのエクスポート先を含むフォルダーにしてください。</translation>
    </message>
    <message>
        <source>Some art is outside the folder, so others may lack it.</source>
        <translation>一部の絵がフォルダーの外にあるため、他の人の環境にはない可能性があります。</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>ページ %1 / %2</translation>
    </message>
    <message>
        <source>The sound %1 is missing, or cannot be read.</source>
        <translation>サウンド %1 が見つからないか、読み込めません。</translation>
    </message>
    <message>
        <source>%1 is not a WAV file.</source>
        <translation>%1 は WAV ファイルではありません。</translation>
    </message>
    <message>
        <source>Sounds need one of the programs pw-play, paplay and aplay, and none is installed.</source>
        <translation>サウンドの再生には pw-play、paplay、aplay のいずれかが必要ですが、どれもインストールされていません。</translation>
    </message>
    <message>
        <source>The system could not play %1.</source>
        <translation>システムで %1 を再生できませんでした。</translation>
    </message>
    <message>
        <source>Event Sounds</source>
        <translation>イベントのサウンド</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>No Sound</source>
        <translation>サウンドなし</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>試聴</translation>
    </message>
    <message>
        <source>This atlas has no events yet. Select a frame, and use Clip &gt; Set Frame Events.</source>
        <translation>このアトラスにはまだイベントがありません。フレームを選択し、「クリップ &gt; フレームのイベントを設定」を使ってください。</translation>
    </message>
    <message>
        <source>Each event can play a WAV file in the preview. The sounds are not part of the atlas, and the game does not get them.</source>
        <translation>プレビューではイベントごとに WAV ファイルを再生できます。サウンドはアトラスには含まれず、ゲームにも渡されません。</translation>
    </message>
    <message>
        <source>Sound for “%1”</source>
        <translation>「%1」のサウンド</translation>
    </message>
    <message>
        <source>WAV sounds</source>
        <translation>WAV サウンド</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（見つかりません）</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>プレイヤー 2</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ガード</translation>
    </message>
    <message>
        <source>Fights back</source>
        <translation>反撃</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>落下</translation>
    </message>
    <message>
        <source>Prop %1</source>
        <translation>小道具 %1</translation>
    </message>
    <message>
        <source>Clip of the prop</source>
        <translation>小道具のクリップ</translation>
    </message>
    <message>
        <source>Sent by</source>
        <translation>発射イベント</translation>
    </message>
    <message>
        <source>No event: it is held</source>
        <translation>なし: 持ったまま</translation>
    </message>
    <message>
        <source>Speed of the prop</source>
        <translation>小道具の速さ</translation>
    </message>
    <message>
        <source>Remove Prop</source>
        <translation>小道具を削除</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>小道具</translation>
    </message>
    <message>
        <source>a weapon in a hand, or an arrow</source>
        <translation>手に持つ武器や矢など</translation>
    </message>
    <message>
        <source>Add Prop</source>
        <translation>小道具を追加</translation>
    </message>
    <message>
        <source>The last ten seconds</source>
        <translation>直近の 10 秒</translation>
    </message>
    <message>
        <source>Step Back One Tick</source>
        <translation>1 ティック戻す</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>%1 ヒット</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 件</translation>
    </message>
    <message>
        <source>None: it replaces the base art</source>
        <translation>なし: ベースの絵を置き換える</translation>
    </message>
    <message>
        <source>A sprite wears one skin of each layer. A higher order is drawn in front, and one below 0 behind the base art.</source>
        <translation>スプライトはレイヤーごとに 1 つのスキンを着用します。順序が大きいほど手前に、0 未満ならベースの絵の後ろに描かれます。</translation>
    </message>
    <message>
        <source>Add Skins</source>
        <translation>スキンを追加</translation>
    </message>
    <message>
        <source>Skins</source>
        <translation>スキン</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>ベース</translation>
    </message>
    <message>
        <source>Skins: %1</source>
        <translation>スキン: %1</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>スキン</translation>
    </message>
    <message>
        <source>Made from</source>
        <translation>元にする絵</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Select colours here, or click them on the art. With none selected, the hue turns them all.</source>
        <translation>ここで色を選択するか、絵の上でクリックしてください。何も選択しなければ、すべての色の色相が変わります。</translation>
    </message>
    <message>
        <source>Colours replaced: %1</source>
        <translation>置き換えた色: %1</translation>
    </message>
    <message>
        <source>Wardrobe</source>
        <translation>ワードローブ</translation>
    </message>
    <message>
        <source>There are no clips to align.</source>
        <translation>位置を揃えるクリップがありません。</translation>
    </message>
    <message>
        <source>Sets the origins so that the art holds still.</source>
        <translation>絵がぶれないように原点を設定します。</translation>
    </message>
    <message>
        <source>Only this clip. May be repeated.</source>
        <translation>このクリップだけを対象にします。複数回指定できます。</translation>
    </message>
    <message>
        <source>Writes the frame data of every attack as CSV.</source>
        <translation>すべての攻撃のフレームデータを CSV で書き出します。</translation>
    </message>
    <message>
        <source>Only this character&apos;s.</source>
        <translation>このキャラクターだけを対象にします。</translation>
    </message>
    <message>
        <source>There is no %1 in this folder or above it.</source>
        <translation>このフォルダーにも上位のフォルダーにも %1 がありません。</translation>
    </message>
    <message>
        <source>Cancelled. What was built is listed above.</source>
        <translation>キャンセルしました。ビルド済みのものは上記のとおりです。</translation>
    </message>
    <message>
        <source>Brings a project&apos;s atlases and exports up to date.</source>
        <translation>プロジェクトのアトラスとエクスポートを最新の状態にします。</translation>
    </message>
    <message>
        <source>Write nothing, and say what is stale.</source>
        <translation>何も書き込まず、更新が必要なものを表示します。</translation>
    </message>
    <message>
        <source>%1 (And %2 more like it, which --json lists.)</source>
        <translation>%1（同様のものがほかに %2 件あり、--json で一覧できます。）</translation>
    </message>
    <message>
        <source>Set the origins.</source>
        <translation>原点を設定します。</translation>
    </message>
    <message>
        <source>Wear this skin. May be repeated.</source>
        <translation>このスキンを着用します。複数回指定できます。</translation>
    </message>
    <message>
        <source>Steps that agree: %1</source>
        <translation>一致したステップ: %1</translation>
    </message>
    <message>
        <source>Tests a runtime against the editor&apos;s player.</source>
        <translation>ランタイムをエディターの再生結果と照合してテストします。</translation>
    </message>
    <message>
        <source>How many random atlases to play.</source>
        <translation>再生するランダムなアトラスの数。</translation>
    </message>
    <message>
        <source>Also write an atlas for each skin.</source>
        <translation>スキンごとのアトラスも書き出します。</translation>
    </message>
    <message>
        <source>Leave another tool&apos;s pages as they are.</source>
        <translation>他のツールのページをそのまま残します。</translation>
    </message>
    <message>
        <source>Name a sheet for each of the atlas&apos;s %1 pages.</source>
        <translation>アトラスの %1 ページそれぞれにシートを指定してください。</translation>
    </message>
    <message>
        <source>Ours was kept. Run build to bring it up to date.</source>
        <translation>自分側を残しました。build を実行して最新の状態にしてください。</translation>
    </message>
    <message>
        <source>Both sides changed the sheet. Run build to bring their art together.</source>
        <translation>両方でシートが変更されています。build を実行して両方の絵をまとめてください。</translation>
    </message>
    <message>
        <source>Merges two versions of an atlas by meaning.</source>
        <translation>アトラスの 2 つのバージョンを意味に基づいてマージします。</translation>
    </message>
    <message>
        <source>Where the file lies in Git&apos;s working tree.</source>
        <translation>Git の作業ツリー内でのファイルの場所。</translation>
    </message>
    <message>
        <source>Use as many pages of that size as it takes.</source>
        <translation>そのサイズのページを必要なだけ使います。</translation>
    </message>
    <message>
        <source>Group clips into actions, by the directions in their names.</source>
        <translation>名前に含まれる方向をもとに、クリップをアクションにまとめます。</translation>
    </message>
    <message>
        <source>Where the sprite looks, such as left or up-right.</source>
        <translation>スプライトの向き（left、up-right など）。</translation>
    </message>
    <message>
        <source>Writes the code that plays an atlas in a game.</source>
        <translation>ゲームでアトラスを再生するコードを書き出します。</translation>
    </message>
    <message>
        <source>The engine, language or package; monogame by default.</source>
        <translation>エンジン、言語、またはパッケージ。既定は monogame です。</translation>
    </message>
    <message>
        <source>A file of commands, such as “12 request hero/kick”.</source>
        <translation>「12 request hero/kick」のようなコマンドを書いたファイル。</translation>
    </message>
    <message>
        <source>No frame of “%1” has a shape of the kind “%2”.</source>
        <translation>「%1」には、種類が「%2」のシェイプを持つフレームがありません。</translation>
    </message>
    <message>
        <source>In-betweens need “%1” on two frames of “%2”.</source>
        <translation>中割りには、「%2」の 2 つのフレームに「%1」が必要です。</translation>
    </message>
    <message>
        <source>The place of “%1” in frame %2 of “%3” is a guess.</source>
        <translation>「%3」のフレーム %2 での「%1」の位置は推測です。</translation>
    </message>
    <message>
        <source>Carries shapes through a clip, following the art.</source>
        <translation>絵に追従させながら、シェイプをクリップ全体に反映します。</translation>
    </message>
    <message>
        <source>The kind of shape, such as hurt.</source>
        <translation>シェイプの種類（hurt など）。</translation>
    </message>
    <message>
        <source>Interpolate between the frames that have it, ignoring the art.</source>
        <translation>絵は考慮せず、そのシェイプがあるフレームの間を補間します。</translation>
    </message>
    <message>
        <source>Select the Whole Character</source>
        <translation>キャラクター全体を選択</translation>
    </message>
    <message>
        <source>Runtime for a Game…</source>
        <translation>ゲーム用ランタイム…</translation>
    </message>
    <message>
        <source>Open the Top-down Example</source>
        <translation>見下ろし型のサンプルを開く</translation>
    </message>
    <message>
        <source>The project lists no atlases.</source>
        <translation>プロジェクトにアトラスが登録されていません。</translation>
    </message>
    <message>
        <source>Add as Skins</source>
        <translation>スキンとして追加</translation>
    </message>
    <message>
        <source>Find a Command or Clip…</source>
        <translation>コマンドやクリップを検索…</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>No names tell their directions. Select the sides of one action first.</source>
        <translation>方向がわかる名前がありません。まず 1 つのアクションの各向きのクリップを選択してください。</translation>
    </message>
    <message>
        <source>Some clips are named for directions. As actions, they would turn with the actor.</source>
        <translation>名前に方向を含むクリップがあります。アクションにまとめると、アクターに合わせて向きが変わります。</translation>
    </message>
    <message>
        <source>%1 clips were grouped into actions, by the directions in their names. The compass turns them.</source>
        <translation>名前に含まれる方向をもとに、%1 個のクリップをアクションにまとめました。コンパスで向きを変えられます。</translation>
    </message>
    <message>
        <source>Add a Cancel Window…</source>
        <translation>キャンセル区間を追加…</translation>
    </message>
    <message>
        <source>Frame Data…</source>
        <translation>フレームデータ…</translation>
    </message>
    <message>
        <source>Group Sides into Actions…</source>
        <translation>向きをアクションにまとめる…</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>まとめを解除</translation>
    </message>
    <message>
        <source>Copy Shapes to the Opposite Side</source>
        <translation>シェイプを反対の向きにコピー</translation>
    </message>
    <message>
        <source>Time All Sides Together</source>
        <translation>すべての向きのタイミングを連動</translation>
    </message>
    <message>
        <source>Keep in a Project…</source>
        <translation>プロジェクトに登録…</translation>
    </message>
    <message>
        <source>The project does not have this export yet.</source>
        <translation>このエクスポートはまだプロジェクトに登録されていません。</translation>
    </message>
    <message>
        <source>Only this computer knows how this atlas is made. A project file lets anyone build it again.</source>
        <translation>このアトラスの作り方は、このコンピューターにしか記録されていません。プロジェクトファイルがあれば、誰でも再ビルドできます。</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>ビルド</translation>
    </message>
    <message>
        <source>Atlases built: %1 of %2</source>
        <translation>ビルドしたアトラス: %1 / %2</translation>
    </message>
    <message>
        <source>Build the Project</source>
        <translation>プロジェクトをビルド</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>追跡</translation>
    </message>
    <message>
        <source>Frames tracked: %1. Unsure: %2. %3 goes to the next of those.</source>
        <translation>追跡したフレーム: %1。不確か: %2。%3 で次の不確かなフレームへ移動します。</translation>
    </message>
    <message>
        <source>Frames tracked: %1.</source>
        <translation>追跡したフレーム: %1。</translation>
    </message>
    <message>
        <source>Track Through the Frames</source>
        <translation>全フレームで追跡</translation>
    </message>
    <message>
        <source>Add In-betweens</source>
        <translation>中割りを追加</translation>
    </message>
    <message>
        <source>Go to the Next Unsure Frame</source>
        <translation>次の不確かなフレームへ移動</translation>
    </message>
    <message>
        <source>Align the Frames</source>
        <translation>フレームの位置を揃える</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>次のページ</translation>
    </message>
    <message>
        <source>Previous Page</source>
        <translation>前のページ</translation>
    </message>
    <message>
        <source>Change Skin</source>
        <translation>スキンを変更</translation>
    </message>
    <message>
        <source>Add Skins…</source>
        <translation>スキンを追加…</translation>
    </message>
    <message>
        <source>Add a Skin from a Folder…</source>
        <translation>フォルダーからスキンを追加…</translation>
    </message>
    <message>
        <source>Recolour…</source>
        <translation>色替え…</translation>
    </message>
    <message>
        <source>Edit Skin…</source>
        <translation>スキンを編集…</translation>
    </message>
    <message>
        <source>Delete Skins</source>
        <translation>スキンを削除</translation>
    </message>
    <message>
        <source>Mute Event Sounds</source>
        <translation>イベントのサウンドをミュート</translation>
    </message>
    <message>
        <source>Event Sounds…</source>
        <translation>イベントのサウンド…</translation>
    </message>
    <message>
        <source>Drag a frame to reorder, or its edge to retime  •  Click a bar to edit its shape on all its frames, or double-click for one</source>
        <translation>フレームをドラッグで並べ替え、端をドラッグで時間を変更  •  バーをクリックで全フレームのシェイプを編集、ダブルクリックで 1 フレームのみ</translation>
    </message>
    <message>
        <source>Enter applies the fix  •  Delete dismisses a hint  •  Right opens a group</source>
        <translation>Enter で修正を適用  •  Delete でヒントを非表示  •  → でグループを展開</translation>
    </message>
    <message>
        <source>Keep the Pages</source>
        <translation>ページを維持</translation>
    </message>
    <message>
        <source>Its %1 pages were joined into one sheet.</source>
        <translation>%1 ページを 1 枚のシートに結合しました。</translation>
    </message>
    <message>
        <source>Bring Back Dismissed Hints</source>
        <translation>非表示のヒントを再表示</translation>
    </message>
    <message>
        <source>“%1” has a hit shape on some sides, but not on these: %2.</source>
        <translation>「%1」の一部の向きには hit シェイプがありますが、次の向きにはありません: %2。</translation>
    </message>
    <message>
        <source>These skins were redrawn in the new layout: %1. If they had it already, use --keep-skins.</source>
        <translation>次のスキンを新しい配置で描き直しました: %1。すでにその配置だった場合は --keep-skins を指定してください。</translation>
    </message>
    <message>
        <source>Leave the skins&apos; sheets as they are.</source>
        <translation>スキンのシートをそのままにします。</translation>
    </message>
    <message>
        <source>Both sides changed the sheet, and no project has its sources. Check out all three versions with their sheets, and run merge on those.</source>
        <translation>両方がシートを変更しましたが、そのソースを持つプロジェクトがありません。3 つのバージョンをシートごとチェックアウトし、それらに merge を実行してください。</translation>
    </message>
    <message>
        <source>Attacks, hurts and deaths play once.</source>
        <translation>攻撃、被ダメージ、死亡は 1 回だけ再生します。</translation>
    </message>
    <message>
        <source>“%1” starts to hit later than “%2”, so the action depends on where it faces.</source>
        <translation>「%1」は「%2」より攻撃判定の発生が遅いため、向きによってアクションの動作が変わります。</translation>
    </message>
    <message>
        <source>The skin “%1”</source>
        <translation>スキン「%1」</translation>
    </message>
    <message>
        <source>No effect was found. Fit to something else, or draw the box.</source>
        <translation>エフェクトが見つかりません。別の対象に合わせるか、ボックスを描いてください。</translation>
    </message>
    <message>
        <source>Add a property</source>
        <translation>プロパティを追加</translation>
    </message>
    <message>
        <source>Commit the atlas, spritepeg.json and the .spritepeg folder, and anyone can bring it up to date. Art that you add and the way that you pack are noted at each save.</source>
        <translation>アトラスと spritepeg.json、.spritepeg フォルダーをコミットすれば、誰でも最新の状態に更新できます。追加した絵とパックの設定は、保存のたびに記録されます。</translation>
    </message>
    <message>
        <source>Some art in %1 lies outside its frames. Change the picture&apos;s size, and it is cut again.</source>
        <translation>%1 にはフレームの外にある絵があります。画像のサイズを変えると、切り出し直されます。</translation>
    </message>
</context>
</TS>
