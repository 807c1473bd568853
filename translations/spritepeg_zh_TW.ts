<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. -->
<TS version="2.1" language="zh_TW" sourcelanguage="en_GB">
<context>
    <name>Spritepeg</name>
    <message>
        <source>Cannot write the file: %1</source>
        <translation>無法寫入檔案：%1</translation>
    </message>
    <message>
        <source>Another program is saving it.</source>
        <translation>另一個程式正在儲存此檔案。</translation>
    </message>
    <message>
        <source>Cannot read the file: %1</source>
        <translation>無法讀取檔案：%1</translation>
    </message>
    <message>
        <source>It is read-only, or a folder.</source>
        <translation>它是唯讀的，或是資料夾。</translation>
    </message>
    <message>
        <source>An image of %1×%2 is past the limit of 65,535 pixels a side and 268 million pixels in all.</source>
        <translation>%1×%2 的圖片超過上限：每邊 65,535 像素，總計 2.68 億像素。</translation>
    </message>
    <message>
        <source>There are more regions than the limit of 1,000,000.</source>
        <translation>區域數量超過上限 1,000,000。</translation>
    </message>
    <message>
        <source>There are more frames than the limit of 1,000,000.</source>
        <translation>影格數超過上限 1,000,000。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 256 MB.</source>
        <translation>檔案大小超過上限 256 MB。</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of 64 levels.</source>
        <translation>檔案的巢狀深度超過上限 64 層。</translation>
    </message>
    <message>
        <source>The text is not valid UTF-8. Save the file as UTF-8.</source>
        <translation>文字不是有效的 UTF-8。請將檔案存成 UTF-8。</translation>
    </message>
    <message>
        <source>a point at %1</source>
        <translation>位於 %1 的掛點</translation>
    </message>
    <message>
        <source>a circle of radius %1 at %2</source>
        <translation>位於 %2、半徑 %1 的圓</translation>
    </message>
    <message>
        <source>a %1×%2 box at %3</source>
        <translation>位於 %3 的 %1×%2 判定框</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>%1 is %2 instead of %3</source>
        <translation>%1：%3 → %2</translation>
    </message>
    <message>
        <source>%1 gains %2</source>
        <translation>%1 新增了%2</translation>
    </message>
    <message>
        <source>%1 loses %2</source>
        <translation>%1 移除了%2</translation>
    </message>
    <message>
        <source>event %1 removed</source>
        <translation>移除了事件 %1</translation>
    </message>
    <message>
        <source>event %1 added</source>
        <translation>新增了事件 %1</translation>
    </message>
    <message>
        <source>events fire in another order</source>
        <translation>事件的觸發順序已變更</translation>
    </message>
    <message>
        <source>Delete the region</source>
        <translation>刪除此區域</translation>
    </message>
    <message>
        <source>Merge into “%1”</source>
        <translation>合併至「%1」</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>影格 %1</translation>
    </message>
    <message>
        <source>frames %1</source>
        <translation>影格 %1</translation>
    </message>
    <message>
        <source>loops instead of playing once</source>
        <translation>由單次播放改為循環</translation>
    </message>
    <message>
        <source>plays once instead of looping</source>
        <translation>由循環改為單次播放</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>1 tick</source>
        <translation>1 邏輯幀</translation>
    </message>
    <message>
        <source>%1 ticks</source>
        <translation>%1 邏輯幀</translation>
    </message>
    <message>
        <source>now hits</source>
        <translation>現在有攻擊判定</translation>
    </message>
    <message>
        <source>no longer hits</source>
        <translation>不再有攻擊判定</translation>
    </message>
    <message>
        <source>starts %1 sooner</source>
        <translation>發生提早 %1</translation>
    </message>
    <message>
        <source>starts %1 later</source>
        <translation>發生延後 %1</translation>
    </message>
    <message>
        <source>lasts %1 less</source>
        <translation>持續縮短 %1</translation>
    </message>
    <message>
        <source>lasts %1 longer</source>
        <translation>持續延長 %1</translation>
    </message>
    <message>
        <source>reaches %1 px less far</source>
        <translation>攻擊距離縮短 %1 px</translation>
    </message>
    <message>
        <source>reaches %1 px further</source>
        <translation>攻擊距離增加 %1 px</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>hit %1</source>
        <extracomment>%1 is a list of phrases such as &quot;starts 2 ticks sooner&quot;.</extracomment>
        <translation>攻擊判定：%1</translation>
    </message>
    <message>
        <source>recovery is %1 shorter</source>
        <translation>硬直縮短 %1</translation>
    </message>
    <message>
        <source>recovery is %1 longer</source>
        <translation>硬直延長 %1</translation>
    </message>
    <message>
        <source>length</source>
        <translation>總長度</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>loop start</source>
        <translation>循環起點</translation>
    </message>
    <message>
        <source>tick rate</source>
        <translation>邏輯幀率</translation>
    </message>
    <message>
        <source>region</source>
        <translation>區域</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>顯示時間</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>翻轉</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>root motion</source>
        <translation>根運動</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>移除了 %1</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>新增了 %1</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>位於 %2 的 %1</translation>
    </message>
    <message>
        <source>the art faces left instead of right</source>
        <translation>圖像朝向由右改為左</translation>
    </message>
    <message>
        <source>the art faces right instead of left</source>
        <translation>圖像朝向由左改為右</translation>
    </message>
    <message>
        <source>sheet</source>
        <translation>精靈圖</translation>
    </message>
    <message>
        <source>colour key</source>
        <translation>去背色</translation>
    </message>
    <message>
        <source>atlas</source>
        <translation>圖集</translation>
    </message>
    <message>
        <source>canvas</source>
        <translation>畫布</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>原點</translation>
    </message>
    <message>
        <source>art changed</source>
        <translation>圖像已變更</translation>
    </message>
    <message>
        <source>art moved on its canvas by %1</source>
        <translation>圖像在畫布上移動了 %1</translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>rotation</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>trim</source>
        <translation>修剪</translation>
    </message>
    <message>
        <source>clip %1</source>
        <translation>動畫 %1</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>區域 %1</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>renamed to %1</source>
        <translation>已重新命名為 %1</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已新增</translation>
    </message>
    <message>
        <source>In “%1”, the feet or origin of “%2” jump %3 px against the frames on either side, which shows as a jitter.</source>
        <translation>在「%1」中，「%2」的腳底或原點與前後影格相差 %3 px，看起來會抖動。</translation>
    </message>
    <message>
        <source>Use the origin of “%1”</source>
        <translation>使用「%1」的原點</translation>
    </message>
    <message>
        <source>In “%1”, “%2” lacks the body box that its neighbours have, so its whole canvas collides.</source>
        <translation>在「%1」中，「%2」缺少前後影格都有的 body 判定框，因此整個畫布都會產生碰撞。</translation>
    </message>
    <message>
        <source>Copy the body of “%1”</source>
        <translation>複製「%1」的 body</translation>
    </message>
    <message>
        <source>Change to “%1”</source>
        <translation>改為「%1」</translation>
    </message>
    <message>
        <source>The region “%1” is a duplicate of “%2”, so a change to one has to be made twice.</source>
        <translation>區域「%1」與「%2」重複，每次修改都得改兩處。</translation>
    </message>
    <message>
        <source>No clip uses the region “%1”. Unless the game asks for it by name, it is not needed.</source>
        <translation>沒有動畫使用區域「%1」。除非遊戲以名稱取用，否則並不需要。</translation>
    </message>
    <message>
        <source>The edge of the region “%1” cuts through art, so the game shows only part of it.</source>
        <translation>區域「%1」的邊緣切到了圖像，遊戲中只會顯示一部分。</translation>
    </message>
    <message>
        <source>Give it a new name</source>
        <translation>取一個新名稱</translation>
    </message>
    <message>
        <source>There is no &lt;Animations&gt; element, so the stock loader would crash. Saving the atlas adds one.</source>
        <translation>缺少 &lt;Animations&gt; 元素，原版載入器會當掉。儲存圖集時會自動加入。</translation>
    </message>
    <message>
        <source>The sheet is %1x%2. Most graphics cards take no texture with a side over %3 px, so the game may fail to load it.</source>
        <translation>精靈圖為 %1x%2。多數顯示卡不支援邊長超過 %3 px 的貼圖，遊戲可能無法載入。</translation>
    </message>
    <message>
        <source>A region has no name, so the game skips it.</source>
        <translation>有區域沒有名稱，遊戲會略過它。</translation>
    </message>
    <message>
        <source>An earlier region is also named “%1”. The stock loader throws on a repeated name.</source>
        <translation>前面已有名為「%1」的區域。名稱重複會讓原版載入器擲回例外。</translation>
    </message>
    <message>
        <source>The region “%1” has no width or no height, so it shows nothing.</source>
        <translation>區域「%1」的寬度或高度為零，不會顯示任何內容。</translation>
    </message>
    <message>
        <source>The region “%1” reaches outside the %2x%3 sheet, where the game draws stray pixels.</source>
        <translation>區域「%1」超出了 %2x%3 的精靈圖，遊戲會在超出處畫出雜點。</translation>
    </message>
    <message>
        <source>Crop to the sheet</source>
        <translation>裁切至精靈圖內</translation>
    </message>
    <message>
        <source>A clip has no name. The stock loader throws on it.</source>
        <translation>有動畫沒有名稱，原版載入器會擲回例外。</translation>
    </message>
    <message>
        <source>An earlier clip is also named “%1”. The stock loader throws on a repeated name.</source>
        <translation>前面已有名為「%1」的動畫。名稱重複會讓原版載入器擲回例外。</translation>
    </message>
    <message>
        <source>The clip “%1” has no frames. The game throws when it is played.</source>
        <translation>動畫「%1」沒有影格，播放時遊戲會擲回例外。</translation>
    </message>
    <message>
        <source>Delete the clip</source>
        <translation>刪除此動畫</translation>
    </message>
    <message>
        <source>The loop of “%1” starts past its last frame, so the whole clip loops.</source>
        <translation>「%1」的循環起點在最後一個影格之後，因此整段動畫都會循環。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Change to %1 ms</source>
        <translation>改為 %1 ms</translation>
    </message>
    <message>
        <source>“%1” has a delay of %2 ms, less than one update of a 60 Hz game, which cannot show every frame on time.</source>
        <translation>「%1」的顯示時間為 %2 ms，比 60 Hz 遊戲的一次更新還短，無法準時顯示每個影格。</translation>
    </message>
    <message>
        <source>“%1” has a fractional delay, %2 ms. The stock loader reads it in the player&apos;s locale, and gets it wrong where decimals take a comma.</source>
        <translation>「%1」的顯示時間含有小數（%2 ms）。原版載入器依玩家的地區設定解析，在以逗號當小數點的地區會讀錯。</translation>
    </message>
    <message>
        <source>A frame of “%1” names no region. The stock loader throws on it.</source>
        <translation>「%1」中有影格未指定區域，原版載入器會擲回例外。</translation>
    </message>
    <message>
        <source>A frame of “%1” names “%2”, which is not a region. The stock loader throws on it.</source>
        <translation>「%1」中有影格參照了不存在的區域「%2」，原版載入器會擲回例外。</translation>
    </message>
    <message>
        <source>Delete the frame</source>
        <translation>刪除此影格</translation>
    </message>
    <message>
        <source>%1 has no effect: names that start with peg- are reserved for later versions of Spritepeg.</source>
        <translation>%1 沒有作用：以 peg- 開頭的名稱保留給日後的 Spritepeg 版本。</translation>
    </message>
    <message>
        <source>%1 is not a usable whole number. The stock loader throws on it, or misreads it.</source>
        <translation>%1 不是可用的整數。原版載入器會擲回例外或讀錯。</translation>
    </message>
    <message>
        <source>%1 makes no sense, so the default is used.</source>
        <translation>%1 無效，將使用預設值。</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept for recovery. %1</source>
        <translation>無法備份未儲存的工作以供還原。%1</translation>
    </message>
    <message>
        <source>The sheet is missing.</source>
        <translation>找不到精靈圖。</translation>
    </message>
    <message>
        <source>No sprites were found with these settings.</source>
        <translation>以目前的設定找不到精靈。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名稱不可空白。</translation>
    </message>
    <message>
        <source>The name “%1” is already taken.</source>
        <translation>名稱「%1」已被使用。</translation>
    </message>
    <message>
        <source>A frame cannot leave out “%1”. Give the shape a name without spaces.</source>
        <translation>影格無法排除「%1」。請為形狀取一個不含空格的名稱。</translation>
    </message>
    <message>
        <source>A GIF frame holds 255 colours, so some colours were merged.</source>
        <translation>GIF 每個影格最多 255 色，部分顏色已合併。</translation>
    </message>
    <message>
        <source>A GIF has no partial transparency, so soft edges became hard.</source>
        <translation>GIF 不支援半透明，柔邊已變成硬邊。</translation>
    </message>
    <message>
        <source>Cannot encode the image as %1.</source>
        <translation>無法將圖片編碼為 %1。</translation>
    </message>
    <message>
        <source>The clip “%1” has no frames.</source>
        <translation>動畫「%1」沒有影格。</translation>
    </message>
    <message>
        <source>There are more frames than the limit of 20,000 for a WebP.</source>
        <translation>影格數超過 WebP 的上限 20,000。</translation>
    </message>
    <message>
        <source>its pixels cannot be unpacked.</source>
        <translation>無法解壓縮其像素。</translation>
    </message>
    <message>
        <source>The image is past the limit of 16,383 pixels a side for a WebP.</source>
        <translation>圖片超過 WebP 每邊 16,383 像素的上限。</translation>
    </message>
    <message>
        <source>The clip “%1” names frames that the file lacks.</source>
        <translation>動畫「%1」參照了檔案中沒有的影格。</translation>
    </message>
    <message>
        <source>No &lt;Texture&gt; names the sheet, so the game cannot load it.</source>
        <translation>沒有 &lt;Texture&gt; 指定精靈圖，遊戲無法載入。</translation>
    </message>
    <message>
        <source>The sheet “%1” was not found in %2.</source>
        <translation>在 %2 中找不到精靈圖「%1」。</translation>
    </message>
    <message>
        <source>The sheet is at %1, but the game looks for “%2” in %3, and may not find it.</source>
        <translation>精靈圖位於 %1，但遊戲會在 %3 中尋找「%2」，可能找不到。</translation>
    </message>
    <message>
        <source>“%1” differs in letter case from %2, so the game may not find the sheet on Linux.</source>
        <translation>「%1」與 %2 的大小寫不同，遊戲在 Linux 上可能找不到精靈圖。</translation>
    </message>
    <message>
        <source>“%1” should have no extension and no space around it, or the game may not find the sheet.</source>
        <translation>「%1」不應有副檔名，前後也不應有空格，否則遊戲可能找不到精靈圖。</translation>
    </message>
    <message>
        <source>The file starts with two byte order marks.</source>
        <translation>檔案開頭有兩個位元組順序記號（BOM）。</translation>
    </message>
    <message>
        <source>The file is UTF-8 but declares %1, which the stock loader throws on.</source>
        <translation>檔案是 UTF-8，卻宣告為 %1，原版載入器會擲回例外。</translation>
    </message>
    <message>
        <source>The XML is not well-formed: %1</source>
        <translation>XML 格式不正確：%1</translation>
    </message>
    <message>
        <source>The game reads only the first &lt;%1&gt;, and ignores this one.</source>
        <translation>遊戲只讀取第一個 &lt;%1&gt;，會忽略這一個。</translation>
    </message>
    <message>
        <source>The game ignores a &lt;%1&gt; in this place.</source>
        <translation>遊戲會忽略此處的 &lt;%1&gt;。</translation>
    </message>
    <message>
        <source>The game ignores &lt;%1&gt;, because tags are case-sensitive. Write &lt;%2&gt;.</source>
        <translation>標籤區分大小寫，遊戲會忽略 &lt;%1&gt;。請寫成 &lt;%2&gt;。</translation>
    </message>
    <message>
        <source>The DOCTYPE declares entities or attributes. The limit is none, because they can expand without bound.</source>
        <translation>DOCTYPE 宣告了實體或屬性。它們可能無限展開，因此一律不允許。</translation>
    </message>
    <message>
        <source>The stock loader throws on a DOCTYPE. Remove it.</source>
        <translation>原版載入器遇到 DOCTYPE 會擲回例外。請將它移除。</translation>
    </message>
    <message>
        <source>This is not an atlas: its root is &lt;%1&gt;, not &lt;TextureAtlas&gt;.</source>
        <translation>這不是圖集：根元素是 &lt;%1&gt;，而非 &lt;TextureAtlas&gt;。</translation>
    </message>
    <message>
        <source>The file has format version %1, and this Spritepeg reads only up to version %2. Update Spritepeg to open it.</source>
        <translation>檔案的格式版本為 %1，但這個 Spritepeg 最高只能讀取版本 %2。請更新 Spritepeg 後再開啟。</translation>
    </message>
    <message>
        <source>No clip is named “%1”.</source>
        <translation>沒有名為「%1」的動畫。</translation>
    </message>
    <message>
        <source>Choose a format.</source>
        <translation>請選擇格式。</translation>
    </message>
    <message>
        <source>Choose where to export.</source>
        <translation>請選擇匯出位置。</translation>
    </message>
    <message>
        <source>This input would be overwritten. Choose another output.</source>
        <translation>這會覆寫此輸入檔。請選擇其他輸出位置。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>檔案是空的。</translation>
    </message>
    <message>
        <source>This is not an image or an atlas in a format that Spritepeg knows.</source>
        <translation>這不是 Spritepeg 能辨識的圖片或圖集格式。</translation>
    </message>
    <message>
        <source>Starling or Sparrow XML</source>
        <translation>Starling 或 Sparrow XML</translation>
    </message>
    <message>
        <source>MonoGame atlas</source>
        <translation>MonoGame 圖集</translation>
    </message>
    <message>
        <source>MonoGame atlas for the stock loader</source>
        <translation>MonoGame 圖集（原版載入器）</translation>
    </message>
    <message>
        <source>Character XML</source>
        <translation>角色 XML</translation>
    </message>
    <message>
        <source>Loose frames</source>
        <translation>連續圖檔</translation>
    </message>
    <message>
        <source>Animated WebP</source>
        <translation>動態 WebP</translation>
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
        <translation>圖片</translation>
    </message>
    <message>
        <source>This format holds only clips, and there are none.</source>
        <translation>此格式只能儲存動畫，但目前沒有動畫。</translation>
    </message>
    <message>
        <source>The file holds no sprites.</source>
        <translation>檔案中沒有精靈。</translation>
    </message>
    <message>
        <source>This picture would be overwritten. Choose another output.</source>
        <translation>這會覆寫此圖片。請選擇其他輸出位置。</translation>
    </message>
    <message>
        <source>The folder holds no images.</source>
        <translation>資料夾中沒有圖片。</translation>
    </message>
    <message>
        <source>Loose frames are only pictures, so clips, origins and shapes are left out.</source>
        <translation>連續圖檔只是圖片，因此不含動畫、原點與形狀。</translation>
    </message>
    <message>
        <source>Only frames from image files can be read, and one is a %1.</source>
        <translation>只能讀取來自圖檔的影格，但有一個是 %1。</translation>
    </message>
    <message>
        <source>Regions in no clip are left out: %1.</source>
        <translation>未被任何動畫使用的區域已略過：%1。</translation>
    </message>
    <message>
        <source>%1 builds the sheet without the atlas&apos;s colour key.</source>
        <translation>%1 建置精靈圖時未使用圖集的去背色。</translation>
    </message>
    <message>
        <source>%1 does not build %2.</source>
        <translation>%1 未建置 %2。</translation>
    </message>
    <message>
        <source>%1 does not copy %2.</source>
        <translation>%1 未複製 %2。</translation>
    </message>
    <message>
        <source>Names that repeat, or that the format cannot hold, were changed: %1.</source>
        <translation>重複或此格式不支援的名稱已變更：%1。</translation>
    </message>
    <message>
        <source>The image “%1” was not found.</source>
        <translation>找不到圖片「%1」。</translation>
    </message>
    <message>
        <source>The file names more images than the limit of 20,000.</source>
        <translation>檔案參照的圖片數量超過上限 20,000。</translation>
    </message>
    <message>
        <source>The image “%1” was not found, so “%2” is used.</source>
        <translation>找不到圖片「%1」，已改用「%2」。</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>缺少「%1」。</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”.</source>
        <translation>「%1」不可為「%2」。</translation>
    </message>
    <message>
        <source>“%1” does not belong here.</source>
        <translation>「%1」不應出現在此處。</translation>
    </message>
    <message>
        <source>The file ends too soon. It may have been cut short.</source>
        <translation>檔案提早結束，可能已遭截斷。</translation>
    </message>
    <message>
        <source>The file is damaged: %1</source>
        <translation>檔案已損毀：%1</translation>
    </message>
    <message>
        <source>The frames add up to more than the limit of 268 million pixels.</source>
        <translation>所有影格合計超過 2.68 億像素的上限。</translation>
    </message>
    <message>
        <source>A list has more entries than the limit of 1,000,000.</source>
        <translation>清單的項目數超過上限 1,000,000。</translation>
    </message>
    <message>
        <source>The names add up to more than the limit of 256 MB.</source>
        <translation>所有名稱合計超過上限 256 MB。</translation>
    </message>
    <message>
        <source>The file has more values than the limit of 60 million.</source>
        <translation>檔案中值的數量超過上限 6000 萬。</translation>
    </message>
    <message>
        <source>An element has more attributes than the limit of 500.</source>
        <translation>某個元素的屬性數量超過上限 500。</translation>
    </message>
    <message>
        <source>To keep these clips in place, set their origins in the game: %1.</source>
        <translation>若要讓這些動畫保持在原位，請在遊戲中設定其原點：%1。</translation>
    </message>
    <message>
        <source>The format has no timing. Play the clips at these frames a second: %1.</source>
        <translation>此格式不含時間資訊。請以下列每秒影格數播放動畫：%1。</translation>
    </message>
    <message>
        <source>Frames were moved to whole pixels in these clips: %1.</source>
        <translation>這些動畫的影格已對齊至整數像素：%1。</translation>
    </message>
    <message>
        <source>origins</source>
        <translation>原點</translation>
    </message>
    <message>
        <source>shapes</source>
        <translation>形狀</translation>
    </message>
    <message>
        <source>events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>custom properties</source>
        <translation>自訂屬性</translation>
    </message>
    <message>
        <source>the way the art faces</source>
        <translation>圖像朝向</translation>
    </message>
    <message>
        <source>The format cannot hold these, so they are left out: %1.</source>
        <translation>此格式不支援下列內容，已略過：%1。</translation>
    </message>
    <message>
        <source>The format cannot say that a clip plays once, so these will loop: %1.</source>
        <translation>此格式無法表示單次播放，這些動畫將會循環：%1。</translation>
    </message>
    <message>
        <source>Clips with no frames are left out: %1.</source>
        <translation>沒有影格的動畫已略過：%1。</translation>
    </message>
    <message>
        <source>The format cannot hold the exact timing. The largest error is %1 ms, in “%2”.</source>
        <translation>此格式無法保留精確的時間。最大誤差為 %1 ms，出現在「%2」。</translation>
    </message>
    <message>
        <source>The format has no loop start, so these clips loop from their first frame: %1.</source>
        <translation>此格式沒有循環起點，這些動畫將從第一個影格開始循環：%1。</translation>
    </message>
    <message>
        <source>Cannot encode the image as a PNG.</source>
        <translation>無法將圖片編碼為 PNG。</translation>
    </message>
    <message>
        <source>The art does not fit in %1×%1. It needs %2×%3.</source>
        <translation>圖像放不進 %1×%1，需要 %2×%3。</translation>
    </message>
    <message>
        <source>The image is damaged, or past the limit of 65,535 pixels a side and 268 million pixels in all.</source>
        <translation>圖片已損毀，或超過上限：每邊 65,535 像素，總計 2.68 億像素。</translation>
    </message>
    <message>
        <source>Cannot read the image: %1</source>
        <translation>無法讀取圖片：%1</translation>
    </message>
    <message>
        <source>%1 hits %2 with %3</source>
        <translation>%1 以 %3 命中 %2</translation>
    </message>
    <message>
        <source>frames have delays of their own</source>
        <translation>有影格自訂了顯示時間</translation>
    </message>
    <message>
        <source>it is faster than a frame an update</source>
        <translation>速度比每次更新一個影格還快</translation>
    </message>
    <message>
        <source>it plays once</source>
        <translation>只播放一次</translation>
    </message>
    <message>
        <source>it plays in reverse or ping-pong</source>
        <translation>反向或來回播放</translation>
    </message>
    <message>
        <source>its loop starts part of the way in</source>
        <translation>從中途開始循環</translation>
    </message>
    <message>
        <source>its art is trimmed or rotated</source>
        <translation>圖像經過修剪或旋轉</translation>
    </message>
    <message>
        <source>frames are flipped or offset</source>
        <translation>有影格經過翻轉或偏移</translation>
    </message>
    <message>
        <source>it has origins</source>
        <translation>含有原點</translation>
    </message>
    <message>
        <source>it has shapes</source>
        <translation>含有形狀</translation>
    </message>
    <message>
        <source>it has events</source>
        <translation>含有事件</translation>
    </message>
    <message>
        <source>it has root motion</source>
        <translation>含有根運動</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>There is not enough memory for this file.</source>
        <translation>記憶體不足，無法處理此檔案。</translation>
    </message>
    <message>
        <source>Box from the Art</source>
        <translation>依圖像產生判定框</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>Fit to</source>
        <translation>貼合</translation>
    </message>
    <message>
        <source>The opaque pixels</source>
        <translation>不透明像素</translation>
    </message>
    <message>
        <source>The whole frame</source>
        <translation>整個影格</translation>
    </message>
    <message>
        <source>Inset</source>
        <translation>內縮</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>所屬</translation>
    </message>
    <message>
        <source>Each frame</source>
        <translation>每個影格</translation>
    </message>
    <message>
        <source>Each region</source>
        <translation>每個區域</translation>
    </message>
    <message>
        <source>body blocks, hurt can be hit, and hit attacks. The box replaces shapes of its kind.</source>
        <translation>body 用於阻擋，hurt 是受擊判定，hit 是攻擊判定。新判定框會取代同類型的形狀。</translation>
    </message>
    <message>
        <source>These settings find nothing new.</source>
        <translation>以目前的設定找不到新內容。</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差異</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…還有 %1 項</translation>
    </message>
    <message>
        <source>Nothing that the game would notice has changed.</source>
        <translation>沒有會影響遊戲的變更。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>What will be written</source>
        <translation>將寫入的內容</translation>
    </message>
    <message>
        <source>One clip as a PNG strip</source>
        <translation>單一動畫：PNG 長條圖片</translation>
    </message>
    <message>
        <source>One clip as animated %1</source>
        <translation>單一動畫：動態 %1</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>動畫</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Draw shapes</source>
        <translation>繪製形狀</translation>
    </message>
    <message>
        <source>Write constants for the atlas&apos;s names</source>
        <translation>為圖集中的名稱產生常數</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>瀏覽…</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>目的地</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>處理中…</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>取代 %1</translation>
    </message>
    <message>
        <source>Writes %1</source>
        <translation>寫入 %1</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>打包</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>間距</translation>
    </message>
    <message>
        <source>Extrusion</source>
        <translation>邊緣延伸</translation>
    </message>
    <message>
        <source>Maximum size</source>
        <translation>最大尺寸</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no limit</comment>
        <translation>不限</translation>
    </message>
    <message>
        <source>Power-of-two size</source>
        <translation>尺寸為 2 的次方</translation>
    </message>
    <message>
        <source>Drop unused regions</source>
        <translation>捨棄未使用的區域</translation>
    </message>
    <message>
        <source>Trim transparent borders</source>
        <translation>修剪透明邊緣</translation>
    </message>
    <message>
        <source>Allow rotation</source>
        <translation>允許旋轉</translation>
    </message>
    <message>
        <source>The stock MonoGame loader cannot undo trim or rotation, so both start off. Turn them on for Spritepeg&apos;s runtime or another engine.</source>
        <translation>MonoGame 原版載入器無法還原修剪與旋轉，因此兩者預設關閉。使用 Spritepeg 的執行階段程式庫或其他引擎時可以開啟。</translation>
    </message>
    <message>
        <source>Identical art is stored once. Your own image stays as it is: the new sheet is written when you save.</source>
        <translation>相同的圖像只存一份。原圖保持不變：新的精靈圖會在儲存時寫入。</translation>
    </message>
    <message>
        <source>From %1×%2 to %3×%4  •  Regions: %5</source>
        <translation>%1×%2 → %3×%4  •  區域：%5</translation>
    </message>
    <message>
        <source>Rename by Pattern</source>
        <translation>批次重新命名</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重新命名</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>變更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>變更後</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名稱</translation>
    </message>
    <message>
        <source>* stands for the old name, and # for a number. For example: walk-## or hero/*</source>
        <translation>* 代表原名稱，# 代表編號。例如：walk-## 或 hero/*</translation>
    </message>
    <message>
        <source>First number</source>
        <translation>起始編號</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>尋找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>取代為</translation>
    </message>
    <message>
        <source>Changed: %1% alike</source>
        <translation>已變更：相似度 %1%</translation>
    </message>
    <message>
        <source>In doubt: %1% alike</source>
        <translation>不確定：相似度 %1%</translation>
    </message>
    <message>
        <source>Gone: the region stays where it is</source>
        <translation>已消失：區域留在原位</translation>
    </message>
    <message>
        <source>Moved to %1, %2</source>
        <translation>已移至 %1, %2</translation>
    </message>
    <message>
        <source>Follow the Art</source>
        <translation>跟隨圖像</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>區域</translation>
    </message>
    <message>
        <source>New art</source>
        <translation>新圖像</translation>
    </message>
    <message>
        <source>Tick it to make a region</source>
        <translation>勾選即可建立區域</translation>
    </message>
    <message>
        <source>The sheet has changed. Ticked regions go to where their art is now, with their clips, origins and shapes.</source>
        <translation>精靈圖已變更。勾選的區域會連同其動畫、原點與形狀，移到圖像現在的位置。</translation>
    </message>
    <message>
        <source>Make regions of all the new art</source>
        <translation>為所有新圖像建立區域</translation>
    </message>
    <message>
        <source>Leave Regions</source>
        <translation>不移動區域</translation>
    </message>
    <message>
        <source>Moved: %1  •  Changed: %2  •  In doubt: %3  •  Gone: %4  •  New: %5</source>
        <translation>移動：%1  •  變更：%2  •  不確定：%3  •  消失：%4  •  新增：%5</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>鍵盤快速鍵</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>選單</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>None</source>
        <comment>removes a shortcut</comment>
        <translation>清除</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>預設</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>篩選</translation>
    </message>
    <message>
        <source>“%1” no longer has this shortcut.</source>
        <translation>「%1」已不再使用此快速鍵。</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切割</translation>
    </message>
    <message>
        <source>Drag on the sheet to slice only a part of it. Existing regions are kept.</source>
        <translation>在精靈圖上拖曳，可只切割其中一部分。現有的區域會保留。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Grid by cell size</source>
        <translation>格線（依格子大小）</translation>
    </message>
    <message>
        <source>Grid by columns and rows</source>
        <translation>格線（依欄列數）</translation>
    </message>
    <message>
        <source>Separate sprites</source>
        <translation>自動分離精靈</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>格子大小</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄數</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>邊界</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Skip empty cells</source>
        <translation>略過空白格子</translation>
    </message>
    <message>
        <source>Alpha threshold</source>
        <translation>Alpha 臨界值</translation>
    </message>
    <message>
        <source>Minimum size</source>
        <translation>最小尺寸</translation>
    </message>
    <message>
        <source>Join parts within</source>
        <translation>合併距離</translation>
    </message>
    <message>
        <source>Pick the Background Colour</source>
        <translation>吸取背景色</translation>
    </message>
    <message>
        <source>No Background Colour</source>
        <translation>無背景色</translation>
    </message>
    <message>
        <source>Whole sheet</source>
        <translation>整張精靈圖</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>範圍</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Origins</source>
        <translation>原點</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Feet of the Art</source>
        <translation>圖像的腳底</translation>
    </message>
    <message>
        <source>Centre of the Art</source>
        <translation>圖像的中心</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>動畫</translation>
    </message>
    <message>
        <source>One for each row</source>
        <translation>每列一個</translation>
    </message>
    <message>
        <source>One from all</source>
        <translation>全部合為一個</translation>
    </message>
    <message>
        <source>Delay (ms)</source>
        <translation>顯示時間（ms）</translation>
    </message>
    <message>
        <source>New regions: %1  •  New clips: %2</source>
        <translation>新區域：%1  •  新動畫：%2</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>顯示時間</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Delay in ticks</source>
        <translation>顯示時間（邏輯幀）</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>邏輯幀</translation>
    </message>
    <message>
        <source>Clear it to use the clip&apos;s delay</source>
        <translation>留空則使用動畫的顯示時間</translation>
    </message>
    <message>
        <source>A slash groups it under a character: hero/punch</source>
        <translation>用斜線可歸到某個角色之下：hero/punch</translation>
    </message>
    <message>
        <source>%1 clips</source>
        <translation>%1 個動畫</translation>
    </message>
    <message>
        <source>Tick rate</source>
        <translation>邏輯幀率</translation>
    </message>
    <message>
        <source>ticks/s</source>
        <translation>邏輯幀/秒</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循環</translation>
    </message>
    <message>
        <source>Loop start</source>
        <translation>循環起點</translation>
    </message>
    <message>
        <source>frame</source>
        <comment>unit</comment>
        <translation>影格</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 個影格</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>影格 %1</translation>
    </message>
    <message>
        <source>No region is named “%1”.</source>
        <translation>沒有名為「%1」的區域。</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>root motion</comment>
        <translation>位移</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻轉</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>垂直</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Names, with commas between</source>
        <translation>名稱，以半形逗號分隔</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>hurt, to be invincible</source>
        <translation>填入 hurt 即為無敵</translation>
    </message>
    <message>
        <source>Kinds of shape that this frame neither inherits nor implies</source>
        <translation>此影格既不繼承、也不自動帶入的形狀類型</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>變更%1</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>屬性面板</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>屬性</translation>
    </message>
    <message>
        <source>New property</source>
        <translation>新屬性</translation>
    </message>
    <message>
        <source>Add a property, such as damage</source>
        <translation>新增屬性，例如 damage</translation>
    </message>
    <message>
        <source>“%1” cannot name a property. Use letters, digits and hyphens, and no name that the format has.</source>
        <translation>「%1」不能當作屬性名稱。請使用字母、數字與連字號，且不可與格式既有的名稱相同。</translation>
    </message>
    <message>
        <source>Remove Property</source>
        <translation>移除屬性</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Resize Region</source>
        <translation>調整區域大小</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原點</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>畫布</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>修剪</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>This frame</source>
        <translation>此影格</translation>
    </message>
    <message>
        <source>The region</source>
        <translation>區域</translation>
    </message>
    <message>
        <source>Change Shape</source>
        <translation>變更形狀</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>圖集</translation>
    </message>
    <message>
        <source>Art faces</source>
        <translation>圖像朝向</translation>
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
        <translation>去背色</translation>
    </message>
    <message>
        <source>Write a colour as #rrggbb.</source>
        <translation>請以 #rrggbb 的格式輸入顏色。</translation>
    </message>
    <message>
        <source>%1 regions</source>
        <translation>%1 個區域</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半徑</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>判定框</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圓</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>掛點</translation>
    </message>
    <message>
        <source>Slice the sheet, or draw around a sprite with the region tool.</source>
        <translation>切割精靈圖，或用區域工具框出精靈。</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>循環</translation>
    </message>
    <message>
        <source>once</source>
        <translation>單次</translation>
    </message>
    <message>
        <source>Needs the Spritepeg runtime or the stock export, because:</source>
        <translation>需要 Spritepeg 執行階段程式庫，或匯出成原版載入器格式，原因：</translation>
    </message>
    <message>
        <source>Select regions and press + to make a clip.</source>
        <translation>選取區域後按 + 建立動畫。</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>沒有符合篩選條件的項目。</translation>
    </message>
    <message>
        <source>Filter %1</source>
        <translation>篩選%1</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>棋盤格</translation>
    </message>
    <message>
        <source>Cornflower Blue</source>
        <translation>矢車菊藍</translation>
    </message>
    <message>
        <source>Other Colour…</source>
        <translation>其他顏色…</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Kind of the next shape</source>
        <translation>下一個形狀的類型</translation>
    </message>
    <message>
        <source>Onion Skin</source>
        <translation>洋蔥皮</translation>
    </message>
    <message>
        <source>Face the Other Way</source>
        <translation>轉向另一側</translation>
    </message>
    <message>
        <source>Show Shapes and Origin</source>
        <translation>顯示形狀與原點</translation>
    </message>
    <message>
        <source>Play as the Stock Loader Would</source>
        <translation>以原版載入器的方式播放</translation>
    </message>
    <message>
        <source>Stock</source>
        <comment>loader</comment>
        <translation>原版</translation>
    </message>
    <message>
        <source>Fit</source>
        <comment>zoom</comment>
        <translation>符合視窗</translation>
    </message>
    <message>
        <source>Draw Box</source>
        <translation>繪製判定框</translation>
    </message>
    <message>
        <source>Draw Circle</source>
        <translation>繪製圓</translation>
    </message>
    <message>
        <source>Place Point</source>
        <translation>放置掛點</translation>
    </message>
    <message>
        <source>Select Next Shape</source>
        <translation>選取下一個形狀</translation>
    </message>
    <message>
        <source>Where the next shape goes</source>
        <translation>下一個形狀要加在哪裡</translation>
    </message>
    <message>
        <source>On frame</source>
        <translation>加到影格</translation>
    </message>
    <message>
        <source>On region</source>
        <translation>加到區域</translation>
    </message>
    <message>
        <source>Bottom Centre</source>
        <translation>底部中央</translation>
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
        <translation>設定原點</translation>
    </message>
    <message>
        <source>Select a clip or a region to see it here.</source>
        <translation>選取動畫或區域，即可在此檢視。</translation>
    </message>
    <message>
        <source>As the stock loader plays it</source>
        <translation>原版載入器的播放效果</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>新增形狀</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>沒有問題</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>精靈圖</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選取</translation>
    </message>
    <message>
        <source>Draw Region</source>
        <translation>繪製區域</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>魔術棒</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>手形工具</translation>
    </message>
    <message>
        <source>Snap to Edges</source>
        <translation>貼齊邊緣</translation>
    </message>
    <message>
        <source>Add Region</source>
        <translation>新增區域</translation>
    </message>
    <message>
        <source>Move Regions</source>
        <translation>移動區域</translation>
    </message>
    <message>
        <source>Drag around a sprite to make a region  •  Ctrl turns snapping off</source>
        <translation>拖曳框出精靈以建立區域  •  按住 Ctrl 停用貼齊</translation>
    </message>
    <message>
        <source>Click a sprite to make a region around it  •  Shift-click adds to the selection</source>
        <translation>點按精靈以建立包住它的區域  •  Shift+點按可加選</translation>
    </message>
    <message>
        <source>Drag to pan  •  The middle button pans with any tool, and the wheel zooms</source>
        <translation>拖曳以平移  •  任何工具都能用中鍵平移、滾輪縮放</translation>
    </message>
    <message>
        <source>Drop a sheet, or a folder of frames, here.</source>
        <translation>將精靈圖或連續圖檔的資料夾拖放到這裡。</translation>
    </message>
    <message>
        <source>The sheet is missing. Choose Sheet &gt; Replace Sheet to locate it.</source>
        <translation>找不到精靈圖。請從「精靈圖 &gt; 取代精靈圖」指定位置。</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>keyboard</comment>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Click here, then press a key.</source>
        <translation>點按這裡，再按下按鍵。</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Actor&apos;s name</source>
        <translation>角色名稱</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>控制方式</translation>
    </message>
    <message>
        <source>Controlled</source>
        <translation>玩家操控</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>position</comment>
        <translation>起始位置</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Actor&apos;s speed</source>
        <translation>角色速度</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳躍</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>跳躍高度</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度向量</translation>
    </message>
    <message>
        <source>Pixels a second</source>
        <translation>像素/秒</translation>
    </message>
    <message>
        <source>At an edge</source>
        <translation>碰到邊緣</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反彈</translation>
    </message>
    <message>
        <source>Wrap</source>
        <comment>to the opposite edge</comment>
        <translation>從另一側出現</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Clip that the key plays</source>
        <translation>此按鍵播放的動畫</translation>
    </message>
    <message>
        <source>Play once, while the key is held, or stay on the last frame</source>
        <translation>播放一次、按住時播放，或停在最後一個影格</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>單次</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>按住</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>停留</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>移除按鍵</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>新增按鍵</translation>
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
        <translation>受擊</translation>
    </message>
    <message>
        <source>Going left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Going right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>Going up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Going down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Direction pad</source>
        <translation>方向鍵</translation>
    </message>
    <message>
        <source>Hold to move, or use the arrow keys or WASD.</source>
        <translation>按住即可移動，也可使用方向鍵或 WASD。</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻擊</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>against</source>
        <translation>對</translation>
    </message>
    <message>
        <source>Draw a hit shape on the attack.</source>
        <translation>請在攻擊動畫上畫一個 hit 形狀。</translation>
    </message>
    <message>
        <source>First contact at tick %1</source>
        <translation>第 %1 邏輯幀首次命中</translation>
    </message>
    <message>
        <source>No contact</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>Sparring</source>
        <translation>對練</translation>
    </message>
    <message>
        <source>Choose an attack and a clip to try it against.</source>
        <translation>請選擇一個攻擊動畫，以及用來試招的動畫。</translation>
    </message>
    <message>
        <source>distance %1</source>
        <translation>距離 %1</translation>
    </message>
    <message>
        <source>reach %1</source>
        <translation>攻擊距離 %1</translation>
    </message>
    <message>
        <source>startup %1</source>
        <translation>發生 %1</translation>
    </message>
    <message>
        <source>active %1</source>
        <translation>持續 %1</translation>
    </message>
    <message>
        <source>recovery %1</source>
        <translation>硬直 %1</translation>
    </message>
    <message>
        <source>tick %1</source>
        <translation>邏輯幀 %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自訂</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>畫面</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>預設集</translation>
    </message>
    <message>
        <source>Stage size</source>
        <translation>舞台大小</translation>
    </message>
    <message>
        <source>Stage width</source>
        <translation>舞台寬度</translation>
    </message>
    <message>
        <source>Stage height</source>
        <translation>舞台高度</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Update rate</source>
        <translation>更新頻率</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>每秒 %1 次</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>When bodies meet</source>
        <translation>body 相碰時</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>穿過</translation>
    </message>
    <message>
        <source>Block</source>
        <comment>verb</comment>
        <translation>阻擋</translation>
    </message>
    <message>
        <source>Exchange velocities</source>
        <translation>交換速度</translation>
    </message>
    <message>
        <source>Floor with gravity</source>
        <translation>地面與重力</translation>
    </message>
    <message>
        <source>Floor height</source>
        <translation>地面高度</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>Add Actor</source>
        <translation>新增角色</translation>
    </message>
    <message>
        <source>Speed of the stage</source>
        <translation>舞台速度</translation>
    </message>
    <message>
        <source>Play the Current Character</source>
        <translation>試玩目前角色</translation>
    </message>
    <message>
        <source>Remove Actor</source>
        <translation>移除角色</translation>
    </message>
    <message>
        <source>Pause the Stage</source>
        <translation>暫停舞台</translation>
    </message>
    <message>
        <source>Step One Tick</source>
        <translation>前進一個邏輯幀</translation>
    </message>
    <message>
        <source>Reset the Stage</source>
        <translation>重設舞台</translation>
    </message>
    <message>
        <source>Follow the Mouse</source>
        <translation>跟隨滑鼠</translation>
    </message>
    <message>
        <source>Show Shapes</source>
        <translation>顯示形狀</translation>
    </message>
    <message>
        <source>Show Set-up and Log</source>
        <translation>顯示設定與記錄</translation>
    </message>
    <message>
        <source>Run, jump and land hits with your clips, as the game would play them.</source>
        <translation>用你的動畫奔跑、跳躍與攻擊，效果和遊戲中一樣。</translation>
    </message>
    <message>
        <source>Make a clip first. Then you can play it here.</source>
        <translation>請先建立動畫，就能在這裡試玩。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>記錄</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Hits and events are listed here as you play.</source>
        <translation>試玩時，命中與事件會列在這裡。</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>跳躍</translation>
    </message>
    <message>
        <source>Paused at tick %1</source>
        <translation>已暫停於邏輯幀 %1</translation>
    </message>
    <message>
        <source>Click the stage to play with the keyboard.</source>
        <translation>點按舞台即可用鍵盤操作。</translation>
    </message>
    <message>
        <source>%1 t</source>
        <translation>%1 t</translation>
    </message>
    <message>
        <source>frames</source>
        <comment>lane</comment>
        <translation>影格</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>正向</translation>
    </message>
    <message>
        <source>Reverse</source>
        <comment>direction</comment>
        <translation>反向</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>來回</translation>
    </message>
    <message>
        <source>Ping-pong reversed</source>
        <translation>反向來回</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>tick %1 of %2  •  %3 ms</source>
        <translation>邏輯幀 %1 / %2  •  %3 ms</translation>
    </message>
    <message>
        <source>Ticks before the first hit shape, until the last one ends, and after it</source>
        <translation>第一個 hit 形狀出現前、直到最後一個結束，以及之後的邏輯幀數</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>播放/暫停</translation>
    </message>
    <message>
        <source>First Frame</source>
        <translation>第一個影格</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>上一個影格</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>下一個影格</translation>
    </message>
    <message>
        <source>Last Frame</source>
        <translation>最後一個影格</translation>
    </message>
    <message>
        <source>Change Looping</source>
        <translation>變更循環</translation>
    </message>
    <message>
        <source>Change Direction</source>
        <translation>變更方向</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>時間單位</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>Change Tick Rate</source>
        <translation>變更邏輯幀率</translation>
    </message>
    <message>
        <source>%1 ticks/s</source>
        <translation>%1 邏輯幀/秒</translation>
    </message>
    <message>
        <source>Preview speed</source>
        <translation>預覽速度</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>速度 %1×</translation>
    </message>
    <message>
        <source>startup %1  •  active %2  •  recovery %3</source>
        <translation>發生 %1  •  持續 %2  •  硬直 %3</translation>
    </message>
    <message>
        <source>frame %1 of %2  •  %3 ms</source>
        <translation>影格 %1 / %2  •  %3 ms</translation>
    </message>
    <message>
        <source>Drag regions here, or select them on the sheet and press Enter.</source>
        <translation>將區域拖曳到這裡，或在精靈圖上選取後按 Enter。</translation>
    </message>
    <message>
        <source>Select regions in the order that they play, and press Enter to make a clip.</source>
        <translation>依播放順序選取區域，再按 Enter 建立動畫。</translation>
    </message>
    <message>
        <source>Change Delay</source>
        <translation>變更顯示時間</translation>
    </message>
    <message>
        <source>Change Events</source>
        <translation>變更事件</translation>
    </message>
    <message>
        <source>Change Span</source>
        <translation>變更持續範圍</translation>
    </message>
    <message>
        <source>Move Frames</source>
        <translation>移動影格</translation>
    </message>
    <message>
        <source>Add Frames</source>
        <translation>新增影格</translation>
    </message>
    <message>
        <source>Reports mistakes, each with its line.</source>
        <translation>回報錯誤及所在的行。</translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation>有警告時也視為失敗。</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>必須指定 %1。</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3.</source>
        <translation>%1 須為 %2 到 %3 的整數。</translation>
    </message>
    <message>
        <source>%1 takes a size such as 32x48.</source>
        <translation>%1 須為 32x48 這類尺寸。</translation>
    </message>
    <message>
        <source>%1 takes one of: %2.</source>
        <translation>%1 須為下列之一：%2。</translation>
    </message>
    <message>
        <source>-o names the atlas, not a picture. The render command draws a clip.</source>
        <translation>-o 指定的是圖集，而非圖片。要繪製動畫請用 render 指令。</translation>
    </message>
    <message>
        <source>Where to write.</source>
        <translation>輸出位置。</translation>
    </message>
    <message>
        <source>The output&apos;s format: %1.</source>
        <translation>輸出格式：%1。</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>輸出一個 JSON 物件。</translation>
    </message>
    <message>
        <source>The clip&apos;s name.</source>
        <translation>動畫名稱。</translation>
    </message>
    <message>
        <source>The clips are: %1.</source>
        <translation>現有的動畫：%1。</translation>
    </message>
    <message>
        <source>There is no clip named “%1”.</source>
        <translation>沒有名為「%1」的動畫。</translation>
    </message>
    <message>
        <source>Converts any format to any other.</source>
        <translation>在任意格式之間轉換。</translation>
    </message>
    <message>
        <source>The sheet cannot be read, so the art was not compared.</source>
        <translation>無法讀取精靈圖，因此未比較圖像。</translation>
    </message>
    <message>
        <source>Prints what changed, in terms of play.</source>
        <translation>從遊戲表現的角度列出變更。</translation>
    </message>
    <message>
        <source>The sheet as it was is needed too. Name it with --old.</source>
        <translation>還需要原本的精靈圖。請用 --old 指定。</translation>
    </message>
    <message>
        <source>The art of “%1” was not found for certain, so the region was left where it was.</source>
        <translation>無法確定「%1」的圖像在哪裡，區域留在原位。</translation>
    </message>
    <message>
        <source>Moves the regions to where their art now is.</source>
        <translation>將區域移到其圖像現在的位置。</translation>
    </message>
    <message>
        <source>The sheet as it was, if the atlas&apos;s own has been replaced.</source>
        <translation>原本的精靈圖（圖集本身的已被取代時使用）。</translation>
    </message>
    <message>
        <source>Add a region for each piece of new art.</source>
        <translation>為每個新圖像新增區域。</translation>
    </message>
    <message>
        <source>Lists the sheet, regions and clips.</source>
        <translation>列出精靈圖、區域與動畫。</translation>
    </message>
    <message>
        <source>Usage: spritepeg-cli COMMAND [ARGUMENTS]</source>
        <translation>用法：spritepeg-cli 指令 [引數]</translation>
    </message>
    <message>
        <source>spritepeg-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>「spritepeg-cli 指令 --help」會列出該指令的選項。</translation>
    </message>
    <message>
        <source>A file name is missing.</source>
        <translation>缺少檔名。</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>「%1」是多餘的引數。</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>沒有「%1」這個指令。</translation>
    </message>
    <message>
        <source>Usage: %1 (--help lists the options)</source>
        <translation>用法：%1（--help 可列出選項）</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消，未寫入任何內容。</translation>
    </message>
    <message>
        <source>Packs images, folders or atlases onto one sheet.</source>
        <translation>將圖片、資料夾或圖集打包成一張精靈圖。</translation>
    </message>
    <message>
        <source>Leave out transparent borders.</source>
        <translation>修剪透明邊緣。</translation>
    </message>
    <message>
        <source>The gap between sprites.</source>
        <translation>精靈之間的間距。</translation>
    </message>
    <message>
        <source>Repeat each sprite&apos;s edge this far.</source>
        <translation>將每個精靈的邊緣向外重複這麼多像素。</translation>
    </message>
    <message>
        <source>Turn sprites where that saves room.</source>
        <translation>能節省空間時旋轉精靈。</translation>
    </message>
    <message>
        <source>The longest that a side may be.</source>
        <translation>邊長的上限。</translation>
    </message>
    <message>
        <source>Make each side a power of two.</source>
        <translation>讓每邊長度為 2 的次方。</translation>
    </message>
    <message>
        <source>Remove the regions that no clip shows.</source>
        <translation>移除未被任何動畫使用的區域。</translation>
    </message>
    <message>
        <source>Slice each image into a clip named after it.</source>
        <translation>將每張圖片切割成同名動畫。</translation>
    </message>
    <message>
        <source>The output&apos;s name must end in .gif, .apng, .webp or .png.</source>
        <translation>輸出檔名須以 .gif、.apng、.webp 或 .png 結尾。</translation>
    </message>
    <message>
        <source>Draws a clip as a GIF, an APNG, a WebP or a PNG strip.</source>
        <translation>將動畫繪製成 GIF、APNG、WebP 或 PNG 長條圖片。</translation>
    </message>
    <message>
        <source>Enlarge by a whole number.</source>
        <translation>以整數倍放大。</translation>
    </message>
    <message>
        <source>Outline the shapes.</source>
        <translation>畫出形狀的外框。</translation>
    </message>
    <message>
        <source>Also write constants for this atlas&apos;s names.</source>
        <translation>同時為此圖集中的名稱產生常數。</translation>
    </message>
    <message>
        <source>%1 takes a value such as %2.</source>
        <translation>%1 須為 %2 這類的值。</translation>
    </message>
    <message>
        <source>Options for a grid and for islands cannot be combined.</source>
        <translation>格線選項與自動分離選項不能同時使用。</translation>
    </message>
    <message>
        <source>The background is solid. --key auto makes it transparent.</source>
        <translation>背景是純色。--key auto 可將它去背。</translation>
    </message>
    <message>
        <source>Cuts a sheet into regions. With no mode, detects one.</source>
        <translation>將精靈圖切割成區域。未指定方式時會自動偵測。</translation>
    </message>
    <message>
        <source>Cut into cells of this size.</source>
        <translation>切成此大小的格子。</translation>
    </message>
    <message>
        <source>Cut into this many columns.</source>
        <translation>切成這麼多欄。</translation>
    </message>
    <message>
        <source>Cut into this many rows.</source>
        <translation>切成這麼多列。</translation>
    </message>
    <message>
        <source>The border around the grid.</source>
        <translation>格線四周的邊界。</translation>
    </message>
    <message>
        <source>The gap between cells.</source>
        <translation>格子之間的間隔。</translation>
    </message>
    <message>
        <source>Move the grid.</source>
        <translation>移動格線。</translation>
    </message>
    <message>
        <source>Keep empty cells.</source>
        <translation>保留空白格子。</translation>
    </message>
    <message>
        <source>Cut around each separate piece of art.</source>
        <translation>沿著每個獨立的圖像切割。</translation>
    </message>
    <message>
        <source>The least alpha that counts as art.</source>
        <translation>視為圖像的最小 Alpha 值。</translation>
    </message>
    <message>
        <source>Leave out smaller islands.</source>
        <translation>略過比這更小的圖塊。</translation>
    </message>
    <message>
        <source>Join parts within this distance.</source>
        <translation>合併此距離內的部分。</translation>
    </message>
    <message>
        <source>The background colour.</source>
        <translation>背景色。</translation>
    </message>
    <message>
        <source>Slice only this area.</source>
        <translation>只切割此範圍。</translation>
    </message>
    <message>
        <source>How the new names start.</source>
        <translation>新名稱的前置字串。</translation>
    </message>
    <message>
        <source>Milliseconds a frame.</source>
        <translation>每個影格的毫秒數。</translation>
    </message>
    <message>
        <source>%1 takes a number of pixels.</source>
        <translation>%1 須為像素數。</translation>
    </message>
    <message>
        <source>Prints an attack&apos;s frame data, and when it first hits another clip.</source>
        <translation>輸出攻擊的幀數資料，以及首次命中另一段動畫的時間。</translation>
    </message>
    <message>
        <source>The clip that is attacked.</source>
        <translation>受到攻擊的動畫。</translation>
    </message>
    <message>
        <source>Pixels between the two positions.</source>
        <translation>兩個位置之間的像素數。</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>無法寫入標準輸出。</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3.</source>
        <translation>%1 須為 %2 到 %3 的數字。</translation>
    </message>
    <message>
        <source>Prints the frame that a game shows at each update.</source>
        <translation>輸出遊戲每次更新時顯示的影格。</translation>
    </message>
    <message>
        <source>Updates a second.</source>
        <translation>每秒更新次數。</translation>
    </message>
    <message>
        <source>How many updates to print.</source>
        <translation>要輸出的更新次數。</translation>
    </message>
    <message>
        <source>New Clip</source>
        <translation>新增動畫</translation>
    </message>
    <message>
        <source>No numbered regions are left to make clips from.</source>
        <translation>已經沒有可用來建立動畫的編號區域。</translation>
    </message>
    <message>
        <source>Reverse Frames</source>
        <translation>反轉影格順序</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>水平翻轉</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>垂直翻轉</translation>
    </message>
    <message>
        <source>Start the Loop Here</source>
        <translation>從這裡開始循環</translation>
    </message>
    <message>
        <source>Set Frame Delay</source>
        <translation>設定影格顯示時間</translation>
    </message>
    <message>
        <source>Set Frame Events</source>
        <translation>設定影格事件</translation>
    </message>
    <message>
        <source>New Clip from Selected Regions</source>
        <translation>以選取的區域新增動畫</translation>
    </message>
    <message>
        <source>Append Regions to Clip</source>
        <translation>將區域加到動畫結尾</translation>
    </message>
    <message>
        <source>Make Clips from Numbered Names</source>
        <translation>依編號名稱建立動畫</translation>
    </message>
    <message>
        <source>Toggle Looping</source>
        <translation>切換循環</translation>
    </message>
    <message>
        <source>Box from the Art…</source>
        <translation>依圖像產生判定框…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>復原 %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>重做 %1</translation>
    </message>
    <message>
        <source>These clips will lose the frames that show what you delete:</source>
        <translation>下列動畫將失去顯示所刪內容的影格：</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪下</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>再製</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全選</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>取消選取</translation>
    </message>
    <message>
        <source>Rename by Pattern…</source>
        <translation>批次重新命名…</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已匯出 %1</translation>
    </message>
    <message>
        <source>Add the Entries</source>
        <translation>加入項目</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已儲存 %1</translation>
    </message>
    <message>
        <source>For Another Engine…</source>
        <translation>給其他引擎…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>Clip as GIF, APNG, WebP or Strip…</source>
        <translation>動畫轉成 GIF、APNG、WebP 或長條圖片…</translation>
    </message>
    <message>
        <source>For the Stock MonoGame Loader…</source>
        <translation>給 MonoGame 原版載入器…</translation>
    </message>
    <message>
        <source>Export Again</source>
        <translation>再次匯出</translation>
    </message>
    <message>
        <source>Sheets and atlases</source>
        <translation>精靈圖與圖集</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存新檔</translation>
    </message>
    <message>
        <source>Recent Files</source>
        <translation>最近使用的檔案</translation>
    </message>
    <message>
        <source>New Atlas</source>
        <translation>新增圖集</translation>
    </message>
    <message>
        <source>Open the Example</source>
        <translation>開啟範例</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存新檔…</translation>
    </message>
    <message>
        <source>Compare with Saved</source>
        <translation>與已儲存的版本比較</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>The sheet “%1” is missing.</source>
        <translation>找不到精靈圖「%1」。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>指定位置…</translation>
    </message>
    <message>
        <source>This sheet has no regions yet. Spritepeg can find them for you.</source>
        <translation>這張精靈圖還沒有區域。Spritepeg 可以幫你找出來。</translation>
    </message>
    <message>
        <source>Slice…</source>
        <translation>切割…</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要儲存對 %1 的變更嗎？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>The sheet has changed, and has to be saved too.</source>
        <translation>精靈圖已變更，也需要儲存。</translation>
    </message>
    <message>
        <source>Save as a New Image</source>
        <translation>另存為新圖片</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>取代 %1</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Spritepeg stopped with unsaved work on %1, from %2.</source>
        <translation>Spritepeg 停止執行時，%1 有未儲存的工作（%2）。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>還原</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Replace Sheet…</source>
        <translation>取代精靈圖…</translation>
    </message>
    <message>
        <source>Replace Sheet</source>
        <translation>取代精靈圖</translation>
    </message>
    <message>
        <source>Import Again</source>
        <translation>再次匯入</translation>
    </message>
    <message>
        <source>Single Frames</source>
        <translation>單一影格</translation>
    </message>
    <message>
        <source>Add to This Atlas</source>
        <translation>加入此圖集</translation>
    </message>
    <message>
        <source>What should be done with %1?</source>
        <translation>要如何處理 %1？</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>已重新載入 %1</translation>
    </message>
    <message>
        <source>About Spritepeg</source>
        <translation>關於 Spritepeg</translation>
    </message>
    <message>
        <source>A sprite animation editor, free under the MIT licence.</source>
        <translation>精靈動畫編輯器，採用 MIT 授權的自由軟體。</translation>
    </message>
    <message>
        <source>It uses Qt (LGPL 3), Lucide icons (ISC), giflib, libwebp and zlib.</source>
        <translation>使用了 Qt（LGPL 3）、Lucide 圖示（ISC）、giflib、libwebp 與 zlib。</translation>
    </message>
    <message>
        <source>The Chinese and Japanese texts are model-translated.</source>
        <translation>中文與日文文字由 AI 模型翻譯。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>佈景主題</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言 (Language)</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>精靈圖(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Clip</source>
        <translation>動畫(&amp;C)</translation>
    </message>
    <message>
        <source>Sh&amp;apes</source>
        <translation>形狀(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;tage</source>
        <translation>舞台(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>與系統相同</translation>
    </message>
    <message>
        <source>The language changes when Spritepeg next starts.</source>
        <translation>語言會在下次啟動 Spritepeg 時切換。</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts…</source>
        <translation>鍵盤快速鍵…</translation>
    </message>
    <message>
        <source>Reload Sheet</source>
        <translation>重新載入精靈圖</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新載入</translation>
    </message>
    <message>
        <source>The file is no longer a MonoGame atlas.</source>
        <translation>此檔案已不再是 MonoGame 圖集。</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and you have unsaved edits.</source>
        <translation>%1 已被其他程式修改，而你還有未儲存的編輯。</translation>
    </message>
    <message>
        <source>%1, which this art came from, has changed.</source>
        <translation>此圖像的來源 %1 已變更。</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>打包…</translation>
    </message>
    <message>
        <source>Drag a shape, its handles or the origin  •  The arrows nudge a shape, and resize it with Alt</source>
        <translation>拖曳形狀、控點或原點  •  方向鍵微調形狀，按住 Alt 調整大小</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>問題：%1</translation>
    </message>
    <message>
        <source>Hints: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>Unsaved sheet</source>
        <translation>精靈圖未儲存</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Sheet at Actual Size</source>
        <translation>精靈圖實際大小</translation>
    </message>
    <message>
        <source>Swap Sheet and Playback</source>
        <translation>對調精靈圖與播放面板</translation>
    </message>
    <message>
        <source>Show or Hide Problems</source>
        <translation>顯示/隱藏問題</translation>
    </message>
    <message>
        <source>Go to Next Panel</source>
        <translation>移至下一個面板</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>重設版面配置</translation>
    </message>
    <message>
        <source>Cut a sheet into regions, time clips, draw boxes, and save what your game loads.</source>
        <translation>把精靈圖切成區域、調整動畫節奏、繪製判定框，再存成遊戲直接載入的檔案。</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>區域</translation>
    </message>
    <message>
        <source>View</source>
        <translation>檢視</translation>
    </message>
    <message>
        <source>Drag to select, or to move what is selected  •  Shift-click adds to the selection  •  Enter appends to the clip</source>
        <translation>拖曳以框選或移動選取的項目  •  Shift+點按可加選  •  Enter 加到動畫結尾</translation>
    </message>
    <message>
        <source>, </source>
        <comment>in a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Save your work on %1 as an atlas?</source>
        <translation>要將對 %1 所做的工作儲存為圖集嗎？</translation>
    </message>
    <message>
        <source>Stage Set-up</source>
        <translation>舞台設定</translation>
    </message>
    <message>
        <source>A save that was cut off cannot be undone.</source>
        <translation>無法復原被中斷的儲存。</translation>
    </message>
    <message>
        <source>The last save was cut off, so a game may load the wrong art. Save the file again.</source>
        <translation>上次儲存被中斷，遊戲可能會載入錯誤的圖像。請再次儲存此檔案。</translation>
    </message>
    <message>
        <source>An earlier save was cut off. What it would have written is in %1.</source>
        <translation>先前的一次儲存被中斷。原本要寫入的內容在 %1 中。</translation>
    </message>
    <message>
        <source>Another program has changed this file.</source>
        <translation>另一個程式已變更此檔案。</translation>
    </message>
    <message>
        <source>This file would be overwritten. Choose another output.</source>
        <translation>此檔案將被覆寫。請選擇其他輸出位置。</translation>
    </message>
    <message>
        <source>What was copied cannot be pasted. Copy it again.</source>
        <translation>無法貼上已複製的內容。請重新複製。</translation>
    </message>
    <message>
        <source>Yours was kept. %1</source>
        <translation>已保留你的修改。%1</translation>
    </message>
    <message>
        <source>%1 was cut by a guess. Check its frames.</source>
        <translation>%1 是依猜測切割的。請檢查它的影格。</translation>
    </message>
    <message>
        <source>Imported again: %1</source>
        <translation>已再次匯入：%1</translation>
    </message>
    <message>
        <source>Add Art</source>
        <translation>加入圖像</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>顯示全部</translation>
    </message>
    <message>
        <source>The sheet changed, and “%1” may no longer be on its art.</source>
        <translation>精靈圖已變更，「%1」可能已不在它的圖像上。</translation>
    </message>
    <message>
        <source>It Is Right</source>
        <translation>位置正確</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>合併…</translation>
    </message>
    <message>
        <source>%1 has been repainted, and this atlas has the older art.</source>
        <translation>%1 已被重繪，而此圖集使用的是舊圖像。</translation>
    </message>
    <message>
        <source>You have undone another program&apos;s changes to %1. Replace them?</source>
        <translation>你已復原另一個程式對 %1 的變更。要取代這些變更嗎？</translation>
    </message>
    <message>
        <source>Keep the Older Art</source>
        <translation>保留舊圖像</translation>
    </message>
    <message>
        <source>Use the Newer Art</source>
        <translation>使用新圖像</translation>
    </message>
    <message>
        <source>Replacing %1 cannot be undone once you close Spritepeg.</source>
        <translation>關閉 Spritepeg 後，將無法復原對 %1 的取代。</translation>
    </message>
    <message>
        <source>%1 was changed by another program. Replace it?</source>
        <translation>%1 已被另一個程式變更。要取代它嗎？</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要取代它嗎？</translation>
    </message>
    <message>
        <source>repainted</source>
        <translation>已重繪</translation>
    </message>
    <message>
        <source>art</source>
        <translation>圖像</translation>
    </message>
    <message>
        <source>%1: %2 here, and %3 there</source>
        <translation>%1：這邊是 %2，那邊是 %3</translation>
    </message>
    <message>
        <source>%1: %2 is %3 here, and %4 there</source>
        <translation>%1：%2 這邊是 %3，那邊是 %4</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已變更</translation>
    </message>
    <message>
        <source>changed: %1</source>
        <translation>已變更：%1</translation>
    </message>
    <message>
        <source>order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>shown in a clip</source>
        <translation>被動畫使用</translation>
    </message>
    <message>
        <source>kept by mine; theirs becomes %1</source>
        <translation>由我方保留；對方的改為 %1</translation>
    </message>
    <message>
        <source>kept by theirs; mine becomes %1</source>
        <translation>由對方保留；我方的改為 %1</translation>
    </message>
    <message>
        <source>This source of art is missing.</source>
        <translation>找不到此圖像來源。</translation>
    </message>
    <message>
        <source>Correct %1</source>
        <translation>更正 %1</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>洋紅色</translation>
    </message>
    <message>
        <source>The game drops the %2 in the art, because %1 builds the sheet with that colour key (ColorKeyEnabled).</source>
        <translation>遊戲會去掉圖像中的%2，因為 %1 以該去背色建置精靈圖（ColorKeyEnabled）。</translation>
    </message>
    <message>
        <source>Use that colour key</source>
        <translation>使用該去背色</translation>
    </message>
    <message>
        <source>%1 changes the sheet&apos;s size with ResizeToPowerOfTwo, so the game shows the wrong art.</source>
        <translation>%1 透過 ResizeToPowerOfTwo 改變了精靈圖的尺寸，遊戲會顯示錯誤的圖像。</translation>
    </message>
    <message>
        <source>MonoGame&apos;s newer importer cannot read WebP. Save the sheet as a PNG.</source>
        <translation>MonoGame 較新的匯入器無法讀取 WebP。請將精靈圖儲存為 PNG。</translation>
    </message>
    <message>
        <source>The sheet has a side over %2 px, the limit of the Reach profile on DirectX. Set GraphicsProfile to HiDef in the game, and /profile in %1.</source>
        <translation>精靈圖的一邊超過 %2 px，即 DirectX 上 Reach 設定檔的上限。請在遊戲中將 GraphicsProfile 設為 HiDef，並同樣設定 %1 中的 /profile。</translation>
    </message>
    <message>
        <source>%1 builds %2, but should only copy it.</source>
        <translation>%1 會建置 %2，但應該只複製它。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>圖層</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>讀取方式</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>格子寬度</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>格子高度</translation>
    </message>
    <message>
        <source>Next Guess</source>
        <translation>下一個猜測</translation>
    </message>
    <message>
        <source>One for each column</source>
        <translation>每欄一個</translation>
    </message>
    <message>
        <source>Clip names</source>
        <translation>動畫名稱</translation>
    </message>
    <message>
        <source>A clip for each layer</source>
        <translation>每個圖層一個動畫</translation>
    </message>
    <message>
        <source>A change applies to every selected row. Ctrl+A selects them all.</source>
        <translation>變更會套用到所有選取的列。按 Ctrl+A 可全選。</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>圖像</translation>
    </message>
    <message>
        <source>Boxes or points</source>
        <translation>判定框或點</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Unsure: %1</source>
        <translation>不確定：%1</translation>
    </message>
    <message>
        <source>No sprites</source>
        <translation>沒有精靈</translation>
    </message>
    <message>
        <source>%1 separate sprites</source>
        <translation>%1 個獨立精靈</translation>
    </message>
    <message>
        <source>%1 of %2×%3</source>
        <translation>%1 格，%2×%3</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>不確定</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>影格</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>猜測</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>Changed on Both Sides</source>
        <translation>雙方都已變更</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>我方</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>對方</translation>
    </message>
    <message>
        <source>All Mine</source>
        <translation>全部用我方</translation>
    </message>
    <message>
        <source>All Theirs</source>
        <translation>全部用對方</translation>
    </message>
    <message>
        <source>Another program changed %1, and you both changed these values. Choose a side for each. All other changes are kept.</source>
        <translation>另一個程式變更了 %1，而且你們都變更了以下這些值。請為每一項選擇一方。其他變更都會保留。</translation>
    </message>
    <message>
        <source>Decide Later</source>
        <translation>稍後決定</translation>
    </message>
    <message>
        <source>Left to choose: %1</source>
        <translation>尚待選擇：%1</translation>
    </message>
    <message>
        <source>Replace an atlas at OUT, with all the work in it.</source>
        <translation>取代 OUT 處的圖集及其中的所有工作。</translation>
    </message>
    <message>
        <source>Choose another output, or replace it with --fresh.</source>
        <translation>請選擇其他輸出位置，或用 --fresh 取代它。</translation>
    </message>
    <message>
        <source>This atlas holds work that would be lost.</source>
        <translation>此圖集中有會遺失的工作。</translation>
    </message>
    <message>
        <source>The work in this atlas was kept. --fresh starts afresh.</source>
        <translation>已保留此圖集中的工作。使用 --fresh 可重新開始。</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close it there, or choose another name.</source>
        <translation>%1 已在另一個分頁中開啟。請在那裡關閉它，或另選名稱。</translation>
    </message>
    <message>
        <source>Add Art…</source>
        <translation>加入圖像…</translation>
    </message>
    <message>
        <source>Add a Folder of Art…</source>
        <translation>加入圖像資料夾…</translation>
    </message>
    <message>
        <source>%1 was open last time, but is no longer there.</source>
        <translation>%1 上次是開啟的，但現在已不存在。</translation>
    </message>
    <message>
        <source>Restore All %1</source>
        <translation>全部還原（%1）</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>下一個分頁</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>上一個分頁</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>分頁</translation>
    </message>
    <message>
        <source>Or drop sheets, strips, frames, Aseprite files, folders or atlases here.</source>
        <translation>或將精靈圖、序列條、影格、Aseprite 檔案、資料夾或圖集拖到這裡。</translation>
    </message>
    <message>
        <source>Sheets, atlases, or frames to open.</source>
        <translation>要開啟的精靈圖、圖集或影格。</translation>
    </message>
    <message>
        <source>The game does not read “%1” as “%2”.</source>
        <translation>遊戲不會把「%1」當作「%2」讀取。</translation>
    </message>
    <message>
        <source>The file plays %1 times, so its clip loops.</source>
        <translation>此檔案播放 %1 次，因此其動畫設為循環。</translation>
    </message>
    <message>
        <source>The crop leaves nothing of the clip.</source>
        <translation>裁切後動畫沒有剩下任何內容。</translation>
    </message>
    <message>
        <source>No layer is left to draw.</source>
        <translation>沒有可繪製的圖層。</translation>
    </message>
    <message>
        <source>There is no layer “%1”.</source>
        <translation>沒有圖層「%1」。</translation>
    </message>
    <message>
        <source>Aseprite shows its pixels at %1:%2. Here they are square.</source>
        <translation>Aseprite 以 %1:%2 顯示其像素。這裡的像素是正方形。</translation>
    </message>
    <message>
        <source>Some user data could not be read.</source>
        <translation>部分使用者資料無法讀取。</translation>
    </message>
    <message>
        <source>Hidden layers were left out: %1.</source>
        <translation>已略過隱藏的圖層：%1。</translation>
    </message>
    <message>
        <source>The stock loader finds no elements in a namespace. Remove xmlns.</source>
        <translation>原版載入器找不到命名空間中的元素。請移除 xmlns。</translation>
    </message>
    <message>
        <source>The game ignores &lt;%1&gt;. Did you mean &lt;%2&gt;?</source>
        <translation>遊戲會忽略 &lt;%1&gt;。是想寫 &lt;%2&gt; 嗎？</translation>
    </message>
    <message>
        <source>“%1” stores its accents differently from %2, so the game may find the sheet only on macOS. Type the file&apos;s name again.</source>
        <translation>「%1」儲存重音符號的方式與 %2 不同，遊戲可能只在 macOS 上找得到精靈圖。請重新輸入檔名。</translation>
    </message>
    <message>
        <source>The image is stored turned or mirrored, and a game shows it that way. To have it upright, save it as a PNG.</source>
        <translation>此圖片以旋轉或鏡像的方式儲存，遊戲也會這樣顯示。要擺正它，請另存為 PNG。</translation>
    </message>
    <message>
        <source>Frames found: %1, but that is a guess. Check the clip.</source>
        <translation>找到 %1 個影格，但這只是猜測。請檢查動畫。</translation>
    </message>
    <message>
        <source>“%1” is left out. Save it as a .tres file to open it.</source>
        <translation>已略過「%1」。請將它儲存為 .tres 檔案後再開啟。</translation>
    </message>
    <message>
        <source>Godot blends the keys of “%1”. Here each is held.</source>
        <translation>Godot 會對「%1」的關鍵影格插值。這裡每個關鍵影格都保持不變。</translation>
    </message>
    <message>
        <source>Aseprite left out empty frames, and their delays. Each is blank here, with the delay of a neighbour.</source>
        <translation>Aseprite 略去了空影格及其時長。這裡每個空影格都是空白，並使用相鄰影格的時長。</translation>
    </message>
    <message>
        <source>The file holds several sprites, and does not say whose each tag or slice is. Check them, or export one sprite at a time.</source>
        <translation>此檔案包含多個精靈，且未說明各標籤或切片屬於哪一個。請檢查它們，或每次只匯出一個精靈。</translation>
    </message>
    <message>
        <source>libGDX misreads names outside ASCII unless the game runs with -Dfile.encoding=UTF-8, or on Java 18 or later: %1.</source>
        <translation>除非遊戲以 -Dfile.encoding=UTF-8 執行或使用 Java 18 以上版本，否則 libGDX 會讀錯非 ASCII 名稱：%1。</translation>
    </message>
    <message>
        <source>“%1” is %2, but the file says %3, so its regions may show the wrong art.</source>
        <translation>「%1」的尺寸是 %2，但檔案中寫的是 %3，因此其區域可能顯示錯誤的圖像。</translation>
    </message>
    <message>
        <source>Get each clip&apos;s frames with these prefixes: %1.</source>
        <translation>請用這些前綴取得各動畫的影格：%1。</translation>
    </message>
    <message>
        <source>Starling would give these the pivot of a sprite with a like name, so they get one at their top-left: %1.</source>
        <translation>Starling 會把名稱相近的精靈的軸心用於這些精靈，因此將它們的軸心設在左上角：%1。</translation>
    </message>
    <message>
        <source>As the clip does</source>
        <translation>與動畫相同</translation>
    </message>
    <message>
        <source>For ever</source>
        <translation>無限循環</translation>
    </message>
    <message>
        <source>A number of times</source>
        <translation>指定次數</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次數</translation>
    </message>
    <message>
        <source>None, or #rrggbb</source>
        <translation>無，或 #rrggbb</translation>
    </message>
    <message>
        <source>Whole canvas</source>
        <translation>整個畫布</translation>
    </message>
    <message>
        <source>Only the art</source>
        <translation>僅圖像部分</translation>
    </message>
    <message>
        <source>An area</source>
        <translation>指定範圍</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁切</translation>
    </message>
    <message>
        <source>X, Y, width, height</source>
        <translation>X、Y、寬、高</translation>
    </message>
    <message>
        <source>Bleed colour into clear pixels</source>
        <translation>將顏色擴散到透明像素</translation>
    </message>
    <message>
        <source>Not sure of this layout. Check the cuts, or try the next guess.</source>
        <translation>無法確定此版面。請檢查切割，或嘗試下一個猜測。</translation>
    </message>
    <message>
        <source>Keep partial cells</source>
        <translation>保留不完整的格子</translation>
    </message>
    <message>
        <source>Partial cells left out: %1</source>
        <translation>已略過的不完整格子：%1</translation>
    </message>
    <message>
        <source>Draw only this Aseprite layer or group.</source>
        <translation>只繪製此 Aseprite 圖層或群組。</translation>
    </message>
    <message>
        <source>Leave out this layer or group.</source>
        <translation>略過此圖層或群組。</translation>
    </message>
    <message>
        <source>Draw hidden layers too.</source>
        <translation>也繪製隱藏的圖層。</translation>
    </message>
    <message>
        <source>Make boxes and points of this layer.</source>
        <translation>用此圖層產生判定框和點。</translation>
    </message>
    <message>
        <source>Make a clip of each layer.</source>
        <translation>為每個圖層產生一個動畫。</translation>
    </message>
    <message>
        <source>Only Aseprite files have layers.</source>
        <translation>只有 Aseprite 檔案才有圖層。</translation>
    </message>
    <message>
        <source>The layers are: %1.</source>
        <translation>圖層有：%1。</translation>
    </message>
    <message>
        <source>Give clear pixels the colour of the art near them.</source>
        <translation>讓透明像素使用附近圖像的顏色。</translation>
    </message>
    <message>
        <source>How many times it plays; 0 is for ever.</source>
        <translation>播放次數；0 表示無限循環。</translation>
    </message>
    <message>
        <source>Keep only the art, or this area.</source>
        <translation>只保留圖像部分，或此範圍。</translation>
    </message>
    <message>
        <source>The layout is a guess. slice --guess lists others.</source>
        <translation>此版面只是猜測。slice --guess 會列出其他版面。</translation>
    </message>
    <message>
        <source>%1 goes with %2.</source>
        <translation>%1 須與 %2 一起使用。</translation>
    </message>
    <message>
        <source>--guess cannot be combined with a stated layout.</source>
        <translation>--guess 不能與指定的版面同時使用。</translation>
    </message>
    <message>
        <source>Partial cells with art, left out: %1. --keep-partial keeps them.</source>
        <translation>已略過含圖像的不完整格子：%1。--keep-partial 可保留它們。</translation>
    </message>
    <message>
        <source>List the likeliest layouts, and write nothing.</source>
        <translation>列出最可能的版面，不寫入任何內容。</translation>
    </message>
    <message>
        <source>Keep cells that the edge cuts short.</source>
        <translation>保留被邊緣截斷的格子。</translation>
    </message>
    <message>
        <source>Make a clip of each row or column, or of all.</source>
        <translation>為每列、每欄或全部產生一個動畫。</translation>
    </message>
    <message>
        <source>Name the rows or columns, after the prefix.</source>
        <translation>為各列或各欄命名，名稱接在前綴之後。</translation>
    </message>
    <message>
        <source>An atlas may have at most %1 &lt;Character&gt; elements.</source>
        <translation>一個圖集最多可有 %1 個 &lt;Character&gt; 元素。</translation>
    </message>
    <message>
        <source>An atlas may have %1 pages, %2 skins, and %3 pictures in all.</source>
        <translation>一個圖集最多可有 %1 頁、%2 個造型，總計 %3 張圖片。</translation>
    </message>
    <message>
        <source>The pages and skins have more than the limit of %1 million pixels.</source>
        <translation>頁面與造型合計超過 %1 百萬像素的上限。</translation>
    </message>
    <message>
        <source>a polygon of %1</source>
        <translation>頂點為 %1 的多邊形</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>action</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>方位</translation>
    </message>
    <message>
        <source>next clip</source>
        <translation>下一個動畫</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>圖層</translation>
    </message>
    <message>
        <source>art changed in %1</source>
        <translation>%1 的圖像已變更</translation>
    </message>
    <message>
        <source>skin %1</source>
        <translation>造型 %1</translation>
    </message>
    <message>
        <source>character %1</source>
        <translation>角色 %1</translation>
    </message>
    <message>
        <source>page</source>
        <translation>頁面</translation>
    </message>
    <message>
        <source>There is no clip or action named “%1”.</source>
        <translation>沒有名為「%1」的動畫或動作。</translation>
    </message>
    <message>
        <source>“%1” is timed differently from “%2”, so the action depends on where it faces.</source>
        <translation>「%1」的節奏與「%2」不同，因此這個動作會因朝向而異。</translation>
    </message>
    <message>
        <source>Time it like “%1”</source>
        <translation>使用「%1」的節奏</translation>
    </message>
    <message>
        <source>“%1” names both an action and a clip.</source>
        <translation>「%1」既是動作名稱，也是動畫名稱。</translation>
    </message>
    <message>
        <source>“%1” lacks sides that the character&apos;s other actions have: %2.</source>
        <translation>「%1」缺少此角色其他動作都有的朝向：%2。</translation>
    </message>
    <message>
        <source>“%1” has the heading of “%2”, so its action never shows it.</source>
        <translation>「%1」的方位與「%2」相同，因此其動作永遠不會顯示它。</translation>
    </message>
    <message>
        <source>The character “%1” has no clips, or is stated twice, so this has no effect.</source>
        <translation>角色「%1」沒有動畫，或被宣告了兩次，因此這沒有作用。</translation>
    </message>
    <message>
        <source>%1 regions are in no clip, though others of their series are.</source>
        <translation>有 %1 個區域未被任何動畫使用，但同系列的其他區域已被使用。</translation>
    </message>
    <message>
        <source>%1 regions are duplicates of others.</source>
        <translation>有 %1 個區域與其他區域重複。</translation>
    </message>
    <message>
        <source>The edges of %1 regions cut through art.</source>
        <translation>有 %1 個區域的邊緣切到了圖像。</translation>
    </message>
    <message>
        <source>%1 frames jump against those on either side.</source>
        <translation>有 %1 個影格相對於前後影格有跳動。</translation>
    </message>
    <message>
        <source>%1 frames lack the body box that their neighbours have.</source>
        <translation>有 %1 個影格缺少前後影格都有的 body 判定框。</translation>
    </message>
    <message>
        <source>%1 hints like this: %2</source>
        <translation>%1 則類似提示：%2</translation>
    </message>
    <message>
        <source>Delete %1 regions</source>
        <translation>刪除 %1 個區域</translation>
    </message>
    <message>
        <source>Fix them all</source>
        <translation>全部修正</translation>
    </message>
    <message>
        <source>Fix %1 of them</source>
        <translation>修正其中 %1 項</translation>
    </message>
    <message>
        <source>A skin has no name, so it cannot be worn.</source>
        <translation>有造型沒有名稱，因此無法穿戴。</translation>
    </message>
    <message>
        <source>An earlier skin is also named “%1”.</source>
        <translation>前面已有名為「%1」的造型。</translation>
    </message>
    <message>
        <source>The skin “%1” has %2 pages, and the atlas has %3.</source>
        <translation>造型「%1」有 %2 頁，但圖集有 %3 頁。</translation>
    </message>
    <message>
        <source>There is no skin “%1”.</source>
        <translation>沒有造型「%1」。</translation>
    </message>
    <message>
        <source>“%1” of the skin “%2” is %3, but its page “%4” is %5.</source>
        <translation>造型「%2」的「%1」尺寸是 %3，但對應的頁面「%4」是 %5。</translation>
    </message>
    <message>
        <source>The region “%1” is on page %2, but the last page is %3.</source>
        <translation>區域「%1」在第 %2 頁，但最後一頁是第 %3 頁。</translation>
    </message>
    <message>
        <source>A polygon must be convex, with 3 to 16 points such as 4,12.</source>
        <translation>多邊形須為凸多邊形，有 3 到 16 個頂點，寫法如 4,12。</translation>
    </message>
    <message>
        <source>The driver failed.</source>
        <translation>驅動程式執行失敗。</translation>
    </message>
    <message>
        <source>The editor gives:
%1
The driver gave:
%2</source>
        <translation>編輯器的結果：
%1
驅動程式的結果：
%2</translation>
    </message>
    <message>
        <source>Draw a shape on one frame first, and Track carries it to the others.</source>
        <translation>請先在一個影格上繪製形狀，「追蹤」會把它帶到其他影格。</translation>
    </message>
    <message>
        <source>Every other frame has its own “%1”. Delete those that should follow this one.</source>
        <translation>其他影格都有自己的「%1」。請刪除那些應跟隨此影格的。</translation>
    </message>
    <message>
        <source>In-betweens need “%1” on two frames, with other frames between them.</source>
        <translation>補間需要兩個影格上都有「%1」，且兩者之間還有其他影格。</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>換色</translation>
    </message>
    <message>
        <source>Merge the Two Sides</source>
        <translation>合併雙方的變更</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合併</translation>
    </message>
    <message>
        <source>skins</source>
        <translation>造型</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>No selected clip has an opposite side that is drawn.</source>
        <translation>選取的動畫都沒有已繪製的相反朝向。</translation>
    </message>
    <message>
        <source>This needs version 2 of the file format, which would give a meaning to the %1 on line %2. Rename or remove that in the file first.</source>
        <translation>這需要檔案格式版本 2，而該版本會賦予第 %2 行的 %1 特定意義。請先在檔案中將它重新命名或移除。</translation>
    </message>
    <message>
        <source>The file has conflict markers, from a merge that was not finished.</source>
        <translation>檔案中有未完成的合併所留下的衝突標記。</translation>
    </message>
    <message>
        <source>Play JSON (Spritepeg&apos;s runtimes)</source>
        <translation>播放用 JSON（Spritepeg 執行階段程式庫）</translation>
    </message>
    <message>
        <source>This is play JSON, which only games read. Open the atlas that it was exported from.</source>
        <translation>這是播放用 JSON，僅供遊戲讀取。請開啟匯出它的圖集。</translation>
    </message>
    <message>
        <source>It has several pages, so load it with Phaser&apos;s multiatlas().</source>
        <translation>它有多頁，請用 Phaser 的 multiatlas() 載入。</translation>
    </message>
    <message>
        <source>It has several pages. In PixiJS, make sprites with fromFrames() and the names in data.animations. For Phaser, export a JSON array.</source>
        <translation>它有多頁。在 PixiJS 中，請用 fromFrames() 與 data.animations 中的名稱建立精靈。用於 Phaser 時，請匯出成 JSON array。</translation>
    </message>
    <message>
        <source>A sheet of the skin “%1” is missing.</source>
        <translation>找不到造型「%1」的某張精靈圖。</translation>
    </message>
    <message>
        <source>There are more elements than the limit of 10,000,000.</source>
        <translation>元素數量超過上限 10,000,000。</translation>
    </message>
    <message>
        <source>%1, for any engine</source>
        <translation>%1（適用於任何引擎）</translation>
    </message>
    <message>
        <source>Source of the %1 package</source>
        <translation>%1 套件的原始碼</translation>
    </message>
    <message>
        <source>The format has no skins, so it gets the base art. Choose an outfit, or one atlas for each skin.</source>
        <translation>此格式不支援造型，因此使用基本圖像。請選擇裝扮，或為每個造型匯出一個圖集。</translation>
    </message>
    <message>
        <source>shapes other than boxes</source>
        <translation>判定框以外的形狀</translation>
    </message>
    <message>
        <source>actions and combos</source>
        <translation>動作與連段</translation>
    </message>
    <message>
        <source>The skins are: %1.</source>
        <translation>現有的造型：%1。</translation>
    </message>
    <message>
        <source>Page %1 of the skin “%2” is missing, or of the wrong size.</source>
        <translation>造型「%2」的第 %1 頁遺失，或尺寸不對。</translation>
    </message>
    <message>
        <source>A sprite of %1×%2 does not fit on a page of %3×%3.</source>
        <translation>%1×%2 的精靈放不進 %3×%3 的頁面。</translation>
    </message>
    <message>
        <source>its delay is not a whole number of ticks</source>
        <translation>顯示時間不是整數個邏輯幀</translation>
    </message>
    <message>
        <source>Its last build was cut off.</source>
        <translation>上次建置被中斷。</translation>
    </message>
    <message>
        <source>Its atlas is stale.</source>
        <translation>其圖集已過期。</translation>
    </message>
    <message>
        <source>It has not been built.</source>
        <translation>尚未建置。</translation>
    </message>
    <message>
        <source>Its sheet has to be laid out again.</source>
        <translation>其精靈圖需要重新排列。</translation>
    </message>
    <message>
        <source>%1 differs from the atlas.</source>
        <translation>%1 與圖集不一致。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>comments or layout</source>
        <translation>註解或排版</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>%1 takes text or a number.</source>
        <translation>%1 須為文字或數字。</translation>
    </message>
    <message>
        <source>“%1” is ignored. Did you mean “%2”?</source>
        <translation>「%1」會被忽略。是想寫「%2」嗎？</translation>
    </message>
    <message>
        <source>Name the output&apos;s format with %1: %2.</source>
        <translation>請用 %1 指定輸出格式：%2。</translation>
    </message>
    <message>
        <source>%1 needs a clip for each row or column.</source>
        <translation>%1 需要每列或每欄各產生一個動畫。</translation>
    </message>
    <message>
        <source>%1 takes keys in braces.</source>
        <translation>%1 須為以大括號括住的鍵。</translation>
    </message>
    <message>
        <source>%1 takes a list in brackets.</source>
        <translation>%1 須為以方括號括住的清單。</translation>
    </message>
    <message>
        <source>The JSON is not well-formed: %1</source>
        <translation>JSON 格式不正確：%1</translation>
    </message>
    <message>
        <source>%1 is newer than this Spritepeg reads. Update Spritepeg.</source>
        <translation>%1 太新，這個 Spritepeg 無法讀取。請更新 Spritepeg。</translation>
    </message>
    <message>
        <source>“%1” is listed twice.</source>
        <translation>「%1」列出了兩次。</translation>
    </message>
    <message>
        <source>%1 is outside the project, so it is not written.</source>
        <translation>%1 在專案之外，因此不會寫入。</translation>
    </message>
    <message>
        <source>This record is damaged. Restore it, or delete it to start a new one.</source>
        <translation>此記錄已損毀。請還原它，或將它刪除以重新記錄。</translation>
    </message>
    <message>
        <source>The art of “%1” was changed here and in its source. Yours was kept.</source>
        <translation>「%1」的圖像在這裡與來源中都已變更。已保留你的修改。</translation>
    </message>
    <message>
        <source>This art has neither the atlas&apos;s layout nor the names of its clips or regions.</source>
        <translation>此圖像既不符合圖集的版面，也不符合其動畫或區域的名稱。</translation>
    </message>
    <message>
        <source>These belong to no clip or region: %1.</source>
        <translation>這些不屬於任何動畫或區域：%1。</translation>
    </message>
    <message>
        <source>“%1” has no art for these regions, so it is clear there: %2.</source>
        <translation>「%1」沒有這些區域的圖像，因此這些地方是透明的：%2。</translation>
    </message>
    <message>
        <source>“%1” has no art for these regions, so they show the base art: %2.</source>
        <translation>「%1」沒有這些區域的圖像，因此它們會顯示基本圖像：%2。</translation>
    </message>
    <message>
        <source>There are no layers to add.</source>
        <translation>沒有可加入的圖層。</translation>
    </message>
    <message>
        <source>%1 on hit</source>
        <translation>%1（命中時）</translation>
    </message>
    <message>
        <source>“%1” takes %2.</source>
        <translation>「%1」的引數須為：%2。</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>毫秒數</translation>
    </message>
    <message>
        <source>A line is a step&apos;s number, and then one of these: %1.</source>
        <translation>每行先寫步驟編號，再寫下列之一：%1。</translation>
    </message>
    <message>
        <source>%2 blocks %3 of %1</source>
        <translation>%2 擋下了 %1 的 %3</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多個值</translation>
    </message>
    <message>
        <source>The figure, without effects</source>
        <translation>角色本體（不含特效）</translation>
    </message>
    <message>
        <source>Only the effect, such as a slash</source>
        <translation>僅特效（如刀光）</translation>
    </message>
    <message>
        <source>Polygons</source>
        <translation>多邊形數</translation>
    </message>
    <message>
        <source>None: one box</source>
        <translation>無：單一判定框</translation>
    </message>
    <message>
        <source>Polygons: %1</source>
        <translation>多邊形：%1</translation>
    </message>
    <message>
        <source>Boxes: %1</source>
        <translation>判定框：%1</translation>
    </message>
    <message>
        <source>Runtime: %1</source>
        <translation>執行階段程式庫：%1</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>方位</translation>
    </message>
    <message>
        <source>As it is drawn</source>
        <translation>保持原樣</translation>
    </message>
    <message>
        <source>Outfit</source>
        <translation>裝扮</translation>
    </message>
    <message>
        <source>Also one for each skin</source>
        <translation>每個造型也各匯出一份</translation>
    </message>
    <message>
        <source>Cancel Window</source>
        <translation>取消區間</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>可接招式</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Only once a hit has landed</source>
        <translation>僅在命中後</translation>
    </message>
    <message>
        <source>While the selected frames show, asking for that move cuts this clip short. Drag the ends of the bar to change when.</source>
        <translation>在選取的影格顯示期間要求該招式，會中斷此動畫。拖曳橫條兩端可調整時機。</translation>
    </message>
    <message>
        <source>Group Sides into Actions</source>
        <translation>將各朝向組成動作</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>組成動作</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>The game then plays an action by one name, and gets the side for where the sprite looks. A missing left or right is mirrored.</source>
        <translation>之後遊戲只要用一個名稱播放動作，就會取得符合精靈朝向的動畫。缺少左或右時會以鏡像補上。</translation>
    </message>
    <message>
        <source>Frame Data</source>
        <translation>幀數資料</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>匯出成 CSV…</translation>
    </message>
    <message>
        <source>Startup</source>
        <translation>發生</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>持續</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>硬直</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>攻擊距離</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>傷害</translation>
    </message>
    <message>
        <source>On hit</source>
        <translation>命中時</translation>
    </message>
    <message>
        <source>Cancels into</source>
        <translation>取消可接</translation>
    </message>
    <message>
        <source>In ticks and pixels. On hit is how much sooner the attacker can act than a target that is stunned for the hit shape&apos;s hitStun property, in milliseconds.</source>
        <translation>單位為邏輯幀與像素。「命中時」表示攻擊方能比目標早多久行動；目標的硬直時間取自 hit 形狀的 hitStun 屬性（毫秒）。</translation>
    </message>
    <message>
        <source>Use more pages when that is full</source>
        <translation>放不下時使用更多頁面</translation>
    </message>
    <message>
        <source>Give a maximum size for the pages.</source>
        <translation>請指定頁面的最大尺寸。</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>頁數：%1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>Search Results</source>
        <translation>搜尋結果</translation>
    </message>
    <message>
        <source>Type the name of a command or a clip</source>
        <translation>輸入指令或動畫的名稱</translation>
    </message>
    <message>
        <source>No command or clip has such a name.</source>
        <translation>沒有這個名稱的指令或動畫。</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>之後</translation>
    </message>
    <message>
        <source>The clip that follows</source>
        <translation>接著播放的動畫</translation>
    </message>
    <message>
        <source>Side of</source>
        <translation>所屬動作</translation>
    </message>
    <message>
        <source>The character&apos;s art faces</source>
        <translation>角色的圖像朝向</translation>
    </message>
    <message>
        <source>As the atlas&apos;s</source>
        <translation>與圖集相同</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>輸入緩衝</translation>
    </message>
    <message>
        <source>How long a key that comes too early waits for a cancel, or for the clip to end</source>
        <translation>太早按下的按鍵等待取消區間或動畫結束的時間</translation>
    </message>
    <message>
        <source>The clip</source>
        <translation>動畫</translation>
    </message>
    <message>
        <source>The character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>頂點</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多邊形</translation>
    </message>
    <message>
        <source>%1 boxes</source>
        <translation>%1 個判定框</translation>
    </message>
    <message>
        <source>%1 circles</source>
        <translation>%1 個圓</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 個掛點</translation>
    </message>
    <message>
        <source>%1 polygons</source>
        <translation>%1 個多邊形</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>頁面</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>羅盤</translation>
    </message>
    <message>
        <source>Turn the action. A hollow arrow is a mirrored side, and the middle shows all.</source>
        <translation>轉動動作的朝向。空心箭頭是鏡像而來的朝向，點按中央可顯示全部。</translation>
    </message>
    <message>
        <source>Show All Sides</source>
        <translation>顯示所有朝向</translation>
    </message>
    <message>
        <source>Turn Clockwise</source>
        <translation>順時針轉向</translation>
    </message>
    <message>
        <source>Turn Anticlockwise</source>
        <translation>逆時針轉向</translation>
    </message>
    <message>
        <source>Draw Polygon</source>
        <translation>繪製多邊形</translation>
    </message>
    <message>
        <source>Move the Art</source>
        <translation>移動圖像</translation>
    </message>
    <message>
        <source>On clip</source>
        <translation>加到動畫</translation>
    </message>
    <message>
        <source>On character</source>
        <translation>加到角色</translation>
    </message>
    <message>
        <source>Draw “%1” Next</source>
        <translation>接下來繪製「%1」</translation>
    </message>
    <message>
        <source>All sides</source>
        <translation>所有朝向</translation>
    </message>
    <message>
        <source>Dismissed hints: %1</source>
        <translation>已忽略的提示：%1</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>還原</translation>
    </message>
    <message>
        <source>Dismiss all</source>
        <translation>全部忽略</translation>
    </message>
    <message>
        <source>Stop giving this kind of hint for this atlas</source>
        <translation>不再對此圖集顯示這類提示</translation>
    </message>
    <message>
        <source>Stop giving this hint</source>
        <translation>不再顯示此提示</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>已過期</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>專案</translation>
    </message>
    <message>
        <source>Atlases</source>
        <translation>圖集</translation>
    </message>
    <message>
        <source>The defaults</source>
        <translation>預設值</translation>
    </message>
    <message>
        <source>Keep in a Project</source>
        <translation>納入專案</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>納入</translation>
    </message>
    <message>
        <source>Exports</source>
        <translation>匯出項目</translation>
    </message>
    <message>
        <source>Project folder</source>
        <translation>專案資料夾</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選擇…</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>來源</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>打包方式</translation>
    </message>
    <message>
        <source>Update the exports at each save</source>
        <translation>每次儲存時更新匯出項目</translation>
    </message>
    <message>
        <source>The folder must hold the atlas and its exports.</source>
        <translation>此資料夾須包含圖集及其匯出項目。</translation>
    </message>
    <message>
        <source>Some art is outside the folder, so others may lack it.</source>
        <translation>部分圖像在此資料夾之外，其他人可能沒有這些圖像。</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 頁，共 %2 頁</translation>
    </message>
    <message>
        <source>The sound %1 is missing, or cannot be read.</source>
        <translation>找不到或無法讀取音效 %1。</translation>
    </message>
    <message>
        <source>%1 is not a WAV file.</source>
        <translation>%1 不是 WAV 檔案。</translation>
    </message>
    <message>
        <source>Sounds need one of the programs pw-play, paplay and aplay, and none is installed.</source>
        <translation>播放音效需要 pw-play、paplay 或 aplay 其中一個程式，但都未安裝。</translation>
    </message>
    <message>
        <source>The system could not play %1.</source>
        <translation>系統無法播放 %1。</translation>
    </message>
    <message>
        <source>Event Sounds</source>
        <translation>事件音效</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>No Sound</source>
        <translation>無音效</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>試聽</translation>
    </message>
    <message>
        <source>This atlas has no events yet. Select a frame, and use Clip &gt; Set Frame Events.</source>
        <translation>此圖集還沒有事件。請選取影格，再使用「動畫 &gt; 設定影格事件」。</translation>
    </message>
    <message>
        <source>Each event can play a WAV file in the preview. The sounds are not part of the atlas, and the game does not get them.</source>
        <translation>每個事件都可在預覽中播放一個 WAV 檔案。音效不屬於圖集，也不會帶進遊戲。</translation>
    </message>
    <message>
        <source>Sound for “%1”</source>
        <translation>「%1」的音效</translation>
    </message>
    <message>
        <source>WAV sounds</source>
        <translation>WAV 音效</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（遺失）</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>玩家 2</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>防禦</translation>
    </message>
    <message>
        <source>Fights back</source>
        <translation>反擊</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>落下</translation>
    </message>
    <message>
        <source>Prop %1</source>
        <translation>道具 %1</translation>
    </message>
    <message>
        <source>Clip of the prop</source>
        <translation>道具的動畫</translation>
    </message>
    <message>
        <source>Sent by</source>
        <translation>發射事件</translation>
    </message>
    <message>
        <source>No event: it is held</source>
        <translation>無事件：保持手持</translation>
    </message>
    <message>
        <source>Speed of the prop</source>
        <translation>道具速度</translation>
    </message>
    <message>
        <source>Remove Prop</source>
        <translation>移除道具</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>a weapon in a hand, or an arrow</source>
        <translation>手中的武器，或一支箭</translation>
    </message>
    <message>
        <source>Add Prop</source>
        <translation>新增道具</translation>
    </message>
    <message>
        <source>The last ten seconds</source>
        <translation>最近十秒</translation>
    </message>
    <message>
        <source>Step Back One Tick</source>
        <translation>後退一個邏輯幀</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>%1 連擊</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 個</translation>
    </message>
    <message>
        <source>None: it replaces the base art</source>
        <translation>無：取代基本圖像</translation>
    </message>
    <message>
        <source>A sprite wears one skin of each layer. A higher order is drawn in front, and one below 0 behind the base art.</source>
        <translation>精靈在每個圖層穿戴一個造型。順序越大越靠前，小於 0 則繪製在基本圖像後面。</translation>
    </message>
    <message>
        <source>Add Skins</source>
        <translation>加入造型</translation>
    </message>
    <message>
        <source>Skins</source>
        <translation>造型</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>圖層</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>Skins: %1</source>
        <translation>造型：%1</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>造型</translation>
    </message>
    <message>
        <source>Made from</source>
        <translation>依據</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Select colours here, or click them on the art. With none selected, the hue turns them all.</source>
        <translation>在這裡選取顏色，或在圖像上點按顏色。未選取時，色相會套用到所有顏色。</translation>
    </message>
    <message>
        <source>Colours replaced: %1</source>
        <translation>已取代的顏色：%1</translation>
    </message>
    <message>
        <source>Wardrobe</source>
        <translation>衣櫥</translation>
    </message>
    <message>
        <source>There are no clips to align.</source>
        <translation>沒有可對齊的動畫。</translation>
    </message>
    <message>
        <source>Sets the origins so that the art holds still.</source>
        <translation>設定原點，讓圖像不再抖動。</translation>
    </message>
    <message>
        <source>Only this clip. May be repeated.</source>
        <translation>僅限此動畫。可重複指定。</translation>
    </message>
    <message>
        <source>Writes the frame data of every attack as CSV.</source>
        <translation>將所有攻擊的幀數資料寫成 CSV。</translation>
    </message>
    <message>
        <source>Only this character&apos;s.</source>
        <translation>僅限此角色。</translation>
    </message>
    <message>
        <source>There is no %1 in this folder or above it.</source>
        <translation>此資料夾及其上層資料夾中都沒有 %1。</translation>
    </message>
    <message>
        <source>Cancelled. What was built is listed above.</source>
        <translation>已取消。已建置的內容列在上方。</translation>
    </message>
    <message>
        <source>Brings a project&apos;s atlases and exports up to date.</source>
        <translation>將專案的圖集與匯出項目更新到最新。</translation>
    </message>
    <message>
        <source>Write nothing, and say what is stale.</source>
        <translation>不寫入任何內容，只列出已過期的項目。</translation>
    </message>
    <message>
        <source>%1 (And %2 more like it, which --json lists.)</source>
        <translation>%1（還有 %2 則類似的，--json 可列出。）</translation>
    </message>
    <message>
        <source>Set the origins.</source>
        <translation>設定原點。</translation>
    </message>
    <message>
        <source>Wear this skin. May be repeated.</source>
        <translation>穿戴此造型。可重複指定。</translation>
    </message>
    <message>
        <source>Steps that agree: %1</source>
        <translation>一致的步數：%1</translation>
    </message>
    <message>
        <source>Tests a runtime against the editor&apos;s player.</source>
        <translation>對照編輯器的播放器測試執行階段程式庫。</translation>
    </message>
    <message>
        <source>How many random atlases to play.</source>
        <translation>要播放的隨機圖集數量。</translation>
    </message>
    <message>
        <source>Also write an atlas for each skin.</source>
        <translation>同時為每個造型寫入一個圖集。</translation>
    </message>
    <message>
        <source>Leave another tool&apos;s pages as they are.</source>
        <translation>保持其他工具的頁面不變。</translation>
    </message>
    <message>
        <source>Name a sheet for each of the atlas&apos;s %1 pages.</source>
        <translation>圖集有 %1 頁，請為每頁指定一張精靈圖。</translation>
    </message>
    <message>
        <source>Ours was kept. Run build to bring it up to date.</source>
        <translation>已保留我方版本。請執行 build 加以更新。</translation>
    </message>
    <message>
        <source>Both sides changed the sheet. Run build to bring their art together.</source>
        <translation>雙方都變更了精靈圖。請執行 build 合併雙方的圖像。</translation>
    </message>
    <message>
        <source>Merges two versions of an atlas by meaning.</source>
        <translation>依語意合併圖集的兩個版本。</translation>
    </message>
    <message>
        <source>Where the file lies in Git&apos;s working tree.</source>
        <translation>檔案在 Git 工作目錄中的位置。</translation>
    </message>
    <message>
        <source>Use as many pages of that size as it takes.</source>
        <translation>視需要使用多個該尺寸的頁面。</translation>
    </message>
    <message>
        <source>Group clips into actions, by the directions in their names.</source>
        <translation>依名稱中的方向將動畫組成動作。</translation>
    </message>
    <message>
        <source>Where the sprite looks, such as left or up-right.</source>
        <translation>精靈的朝向，例如 left 或 up-right。</translation>
    </message>
    <message>
        <source>Writes the code that plays an atlas in a game.</source>
        <translation>產生在遊戲中播放圖集的程式碼。</translation>
    </message>
    <message>
        <source>The engine, language or package; monogame by default.</source>
        <translation>引擎、語言或套件；預設為 monogame。</translation>
    </message>
    <message>
        <source>A file of commands, such as “12 request hero/kick”.</source>
        <translation>指令檔，內容如「12 request hero/kick」。</translation>
    </message>
    <message>
        <source>No frame of “%1” has a shape of the kind “%2”.</source>
        <translation>「%1」中沒有任何影格含有「%2」類型的形狀。</translation>
    </message>
    <message>
        <source>In-betweens need “%1” on two frames of “%2”.</source>
        <translation>補間需要「%2」中有兩個影格含有「%1」。</translation>
    </message>
    <message>
        <source>The place of “%1” in frame %2 of “%3” is a guess.</source>
        <translation>「%1」在「%3」影格 %2 中的位置只是猜測。</translation>
    </message>
    <message>
        <source>Carries shapes through a clip, following the art.</source>
        <translation>跟隨圖像，將形狀帶到整段動畫。</translation>
    </message>
    <message>
        <source>The kind of shape, such as hurt.</source>
        <translation>形狀的類型，例如 hurt。</translation>
    </message>
    <message>
        <source>Interpolate between the frames that have it, ignoring the art.</source>
        <translation>忽略圖像，在含有該形狀的影格之間插值。</translation>
    </message>
    <message>
        <source>Select the Whole Character</source>
        <translation>選取整個角色</translation>
    </message>
    <message>
        <source>Runtime for a Game…</source>
        <translation>遊戲用執行階段程式庫…</translation>
    </message>
    <message>
        <source>Open the Top-down Example</source>
        <translation>開啟俯視角範例</translation>
    </message>
    <message>
        <source>The project lists no atlases.</source>
        <translation>專案中未列出任何圖集。</translation>
    </message>
    <message>
        <source>Add as Skins</source>
        <translation>加入為造型</translation>
    </message>
    <message>
        <source>Find a Command or Clip…</source>
        <translation>尋找指令或動畫…</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>No names tell their directions. Select the sides of one action first.</source>
        <translation>沒有名稱能看出方向。請先選取同一個動作的各個朝向。</translation>
    </message>
    <message>
        <source>Some clips are named for directions. As actions, they would turn with the actor.</source>
        <translation>有些動畫以方向命名。組成動作後，它們會隨角色轉向。</translation>
    </message>
    <message>
        <source>%1 clips were grouped into actions, by the directions in their names. The compass turns them.</source>
        <translation>已依名稱中的方向將 %1 個動畫組成動作。可用羅盤轉向。</translation>
    </message>
    <message>
        <source>Add a Cancel Window…</source>
        <translation>新增取消區間…</translation>
    </message>
    <message>
        <source>Frame Data…</source>
        <translation>幀數資料…</translation>
    </message>
    <message>
        <source>Group Sides into Actions…</source>
        <translation>將各朝向組成動作…</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>解散動作</translation>
    </message>
    <message>
        <source>Copy Shapes to the Opposite Side</source>
        <translation>將形狀複製到相反朝向</translation>
    </message>
    <message>
        <source>Time All Sides Together</source>
        <translation>同步所有朝向的節奏</translation>
    </message>
    <message>
        <source>Keep in a Project…</source>
        <translation>納入專案…</translation>
    </message>
    <message>
        <source>The project does not have this export yet.</source>
        <translation>專案中還沒有此匯出項目。</translation>
    </message>
    <message>
        <source>Only this computer knows how this atlas is made. A project file lets anyone build it again.</source>
        <translation>只有這台電腦知道此圖集是如何產生的。有了專案檔，任何人都能重新建置它。</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>建置</translation>
    </message>
    <message>
        <source>Atlases built: %1 of %2</source>
        <translation>已建置的圖集：%1 / %2</translation>
    </message>
    <message>
        <source>Build the Project</source>
        <translation>建置專案</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>追蹤</translation>
    </message>
    <message>
        <source>Frames tracked: %1. Unsure: %2. %3 goes to the next of those.</source>
        <translation>已追蹤的影格：%1。不確定：%2。按 %3 移至下一個不確定的影格。</translation>
    </message>
    <message>
        <source>Frames tracked: %1.</source>
        <translation>已追蹤的影格：%1。</translation>
    </message>
    <message>
        <source>Track Through the Frames</source>
        <translation>逐格追蹤</translation>
    </message>
    <message>
        <source>Add In-betweens</source>
        <translation>新增補間</translation>
    </message>
    <message>
        <source>Go to the Next Unsure Frame</source>
        <translation>移至下一個不確定的影格</translation>
    </message>
    <message>
        <source>Align the Frames</source>
        <translation>對齊影格</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>Previous Page</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Change Skin</source>
        <translation>變更造型</translation>
    </message>
    <message>
        <source>Add Skins…</source>
        <translation>加入造型…</translation>
    </message>
    <message>
        <source>Add a Skin from a Folder…</source>
        <translation>從資料夾加入造型…</translation>
    </message>
    <message>
        <source>Recolour…</source>
        <translation>換色…</translation>
    </message>
    <message>
        <source>Edit Skin…</source>
        <translation>編輯造型…</translation>
    </message>
    <message>
        <source>Delete Skins</source>
        <translation>刪除造型</translation>
    </message>
    <message>
        <source>Mute Event Sounds</source>
        <translation>將事件音效靜音</translation>
    </message>
    <message>
        <source>Event Sounds…</source>
        <translation>事件音效…</translation>
    </message>
    <message>
        <source>Drag a frame to reorder, or its edge to retime  •  Click a bar to edit its shape on all its frames, or double-click for one</source>
        <translation>拖曳影格以排序，拖曳其邊緣以調整時間  •  點按橫條可在其所有影格上編輯形狀，點按兩下則只編輯一個影格</translation>
    </message>
    <message>
        <source>Enter applies the fix  •  Delete dismisses a hint  •  Right opens a group</source>
        <translation>Enter 套用修正  •  Delete 忽略提示  •  → 展開群組</translation>
    </message>
    <message>
        <source>Keep the Pages</source>
        <translation>保留各頁</translation>
    </message>
    <message>
        <source>Its %1 pages were joined into one sheet.</source>
        <translation>其 %1 頁已合併成一張精靈圖。</translation>
    </message>
    <message>
        <source>Bring Back Dismissed Hints</source>
        <translation>還原已忽略的提示</translation>
    </message>
    <message>
        <source>“%1” has a hit shape on some sides, but not on these: %2.</source>
        <translation>「%1」的部分朝向有 hit 形狀，但這些朝向沒有：%2。</translation>
    </message>
    <message>
        <source>These skins were redrawn in the new layout: %1. If they had it already, use --keep-skins.</source>
        <translation>這些造型已依新配置重繪：%1。如果它們已是該配置，請使用 --keep-skins。</translation>
    </message>
    <message>
        <source>Leave the skins&apos; sheets as they are.</source>
        <translation>保持各造型的精靈圖不變。</translation>
    </message>
    <message>
        <source>Both sides changed the sheet, and no project has its sources. Check out all three versions with their sheets, and run merge on those.</source>
        <translation>雙方都變更了精靈圖，且沒有專案包含其來源。請連同精靈圖簽出全部三個版本，並對它們執行 merge。</translation>
    </message>
    <message>
        <source>Attacks, hurts and deaths play once.</source>
        <translation>攻擊、受傷和死亡只播放一次。</translation>
    </message>
    <message>
        <source>“%1” starts to hit later than “%2”, so the action depends on where it faces.</source>
        <translation>「%1」的攻擊判定比「%2」出現得晚，因此這個動作會因朝向而異。</translation>
    </message>
    <message>
        <source>The skin “%1”</source>
        <translation>造型「%1」</translation>
    </message>
    <message>
        <source>No effect was found. Fit to something else, or draw the box.</source>
        <translation>找不到特效。請貼合其他對象，或手動繪製。</translation>
    </message>
    <message>
        <source>Add a property</source>
        <translation>新增屬性</translation>
    </message>
    <message>
        <source>Commit the atlas, spritepeg.json and the .spritepeg folder, and anyone can bring it up to date. Art that you add and the way that you pack are noted at each save.</source>
        <translation>提交圖集、spritepeg.json 與 .spritepeg 資料夾後，任何人都能將它更新到最新。你加入的圖像與打包方式會在每次儲存時記錄下來。</translation>
    </message>
    <message>
        <source>Some art in %1 lies outside its frames. Change the picture&apos;s size, and it is cut again.</source>
        <translation>%1 中有圖像位於影格之外。變更圖片尺寸後會重新切割。</translation>
    </message>
</context>
</TS>
