<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
<context>
    <name>Spritepeg</name>
    <message>
        <source>Cannot write the file: %1</source>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>Another program is saving it.</source>
        <translation>另一个程序正在保存它。</translation>
    </message>
    <message>
        <source>Cannot read the file: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>It is read-only, or a folder.</source>
        <translation>它是只读的，或者是文件夹。</translation>
    </message>
    <message>
        <source>An image of %1×%2 is past the limit of 65,535 pixels a side and 268 million pixels in all.</source>
        <translation>%1×%2 的图片超出上限：每边 65,535 像素，总计 2.68 亿像素。</translation>
    </message>
    <message>
        <source>There are more regions than the limit of 1,000,000.</source>
        <translation>区域数量超出上限 1,000,000。</translation>
    </message>
    <message>
        <source>There are more frames than the limit of 1,000,000.</source>
        <translation>帧数超出上限 1,000,000。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 256 MB.</source>
        <translation>文件大小超出上限 256 MB。</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of 64 levels.</source>
        <translation>文件的嵌套深度超出上限 64 层。</translation>
    </message>
    <message>
        <source>The text is not valid UTF-8. Save the file as UTF-8.</source>
        <translation>文本不是有效的 UTF-8。请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>a point at %1</source>
        <translation>位于 %1 的挂点</translation>
    </message>
    <message>
        <source>a circle of radius %1 at %2</source>
        <translation>位于 %2、半径 %1 的圆</translation>
    </message>
    <message>
        <source>a %1×%2 box at %3</source>
        <translation>位于 %3 的 %1×%2 判定框</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 is %2 instead of %3</source>
        <translation>%1：%3 → %2</translation>
    </message>
    <message>
        <source>%1 gains %2</source>
        <translation>%1 增加了%2</translation>
    </message>
    <message>
        <source>%1 loses %2</source>
        <translation>%1 删除了%2</translation>
    </message>
    <message>
        <source>event %1 removed</source>
        <translation>删除了事件 %1</translation>
    </message>
    <message>
        <source>event %1 added</source>
        <translation>添加了事件 %1</translation>
    </message>
    <message>
        <source>events fire in another order</source>
        <translation>事件的触发顺序已改变</translation>
    </message>
    <message>
        <source>Delete the region</source>
        <translation>删除该区域</translation>
    </message>
    <message>
        <source>Merge into “%1”</source>
        <translation>合并到“%1”</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>frames %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>loops instead of playing once</source>
        <translation>由单次播放改为循环</translation>
    </message>
    <message>
        <source>plays once instead of looping</source>
        <translation>由循环改为单次播放</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>1 tick</source>
        <translation>1 逻辑帧</translation>
    </message>
    <message>
        <source>%1 ticks</source>
        <translation>%1 逻辑帧</translation>
    </message>
    <message>
        <source>now hits</source>
        <translation>现在有攻击判定</translation>
    </message>
    <message>
        <source>no longer hits</source>
        <translation>不再有攻击判定</translation>
    </message>
    <message>
        <source>starts %1 sooner</source>
        <translation>提前 %1</translation>
    </message>
    <message>
        <source>starts %1 later</source>
        <translation>推迟 %1</translation>
    </message>
    <message>
        <source>lasts %1 less</source>
        <translation>持续缩短 %1</translation>
    </message>
    <message>
        <source>lasts %1 longer</source>
        <translation>持续延长 %1</translation>
    </message>
    <message>
        <source>reaches %1 px less far</source>
        <translation>攻击距离缩短 %1 px</translation>
    </message>
    <message>
        <source>reaches %1 px further</source>
        <translation>攻击距离增加 %1 px</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>hit %1</source>
        <extracomment>%1 is a list of phrases such as &quot;starts 2 ticks sooner&quot;.</extracomment>
        <translation>攻击判定：%1</translation>
    </message>
    <message>
        <source>recovery is %1 shorter</source>
        <translation>后摇缩短 %1</translation>
    </message>
    <message>
        <source>recovery is %1 longer</source>
        <translation>后摇延长 %1</translation>
    </message>
    <message>
        <source>length</source>
        <translation>总时长</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>loop start</source>
        <translation>循环起点</translation>
    </message>
    <message>
        <source>tick rate</source>
        <translation>逻辑帧率</translation>
    </message>
    <message>
        <source>region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>root motion</source>
        <translation>根运动</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>删除了 %1</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>添加了 %1</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 处的 %1</translation>
    </message>
    <message>
        <source>the art faces left instead of right</source>
        <translation>图像朝向由右改为左</translation>
    </message>
    <message>
        <source>the art faces right instead of left</source>
        <translation>图像朝向由左改为右</translation>
    </message>
    <message>
        <source>sheet</source>
        <translation>精灵表</translation>
    </message>
    <message>
        <source>colour key</source>
        <translation>透明色</translation>
    </message>
    <message>
        <source>atlas</source>
        <translation>图集</translation>
    </message>
    <message>
        <source>canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>art changed</source>
        <translation>图像已改变</translation>
    </message>
    <message>
        <source>art moved on its canvas by %1</source>
        <translation>图像在画布上移动了 %1</translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>trim</source>
        <translation>裁边</translation>
    </message>
    <message>
        <source>clip %1</source>
        <translation>动画 %1</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>区域 %1</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>renamed to %1</source>
        <translation>已重命名为 %1</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>In “%1”, the feet or origin of “%2” jump %3 px against the frames on either side, which shows as a jitter.</source>
        <translation>在“%1”中，“%2”的脚底或原点相对前后帧跳动了 %3 px，看起来会抖动。</translation>
    </message>
    <message>
        <source>Use the origin of “%1”</source>
        <translation>使用“%1”的原点</translation>
    </message>
    <message>
        <source>In “%1”, “%2” lacks the body box that its neighbours have, so its whole canvas collides.</source>
        <translation>在“%1”中，“%2”缺少相邻帧都有的 body 判定框，因此整个画布都会参与碰撞。</translation>
    </message>
    <message>
        <source>Copy the body of “%1”</source>
        <translation>复制“%1”的 body</translation>
    </message>
    <message>
        <source>Change to “%1”</source>
        <translation>改为“%1”</translation>
    </message>
    <message>
        <source>The region “%1” is a duplicate of “%2”, so a change to one has to be made twice.</source>
        <translation>区域“%1”与“%2”重复，每次修改都得改两处。</translation>
    </message>
    <message>
        <source>No clip uses the region “%1”. Unless the game asks for it by name, it is not needed.</source>
        <translation>没有动画使用区域“%1”。除非游戏按名称引用它，否则并不需要。</translation>
    </message>
    <message>
        <source>The edge of the region “%1” cuts through art, so the game shows only part of it.</source>
        <translation>区域“%1”的边缘切到了图像，游戏中只会显示一部分。</translation>
    </message>
    <message>
        <source>Give it a new name</source>
        <translation>取一个新名称</translation>
    </message>
    <message>
        <source>There is no &lt;Animations&gt; element, so the stock loader would crash. Saving the atlas adds one.</source>
        <translation>缺少 &lt;Animations&gt; 元素，原版加载器会崩溃。保存图集时会自动添加。</translation>
    </message>
    <message>
        <source>The sheet is %1x%2. Most graphics cards take no texture with a side over %3 px, so the game may fail to load it.</source>
        <translation>精灵表为 %1x%2。多数显卡不支持边长超过 %3 px 的纹理，游戏可能无法加载。</translation>
    </message>
    <message>
        <source>A region has no name, so the game skips it.</source>
        <translation>有区域没有名称，游戏会跳过它。</translation>
    </message>
    <message>
        <source>An earlier region is also named “%1”. The stock loader throws on a repeated name.</source>
        <translation>前面已有名为“%1”的区域。名称重复会使原版加载器抛出异常。</translation>
    </message>
    <message>
        <source>The region “%1” has no width or no height, so it shows nothing.</source>
        <translation>区域“%1”的宽度或高度为零，不会显示任何内容。</translation>
    </message>
    <message>
        <source>The region “%1” reaches outside the %2x%3 sheet, where the game draws stray pixels.</source>
        <translation>区域“%1”超出了 %2x%3 的精灵表，游戏会在超出处画出杂点。</translation>
    </message>
    <message>
        <source>Crop to the sheet</source>
        <translation>裁剪到精灵表内</translation>
    </message>
    <message>
        <source>A clip has no name. The stock loader throws on it.</source>
        <translation>有动画没有名称，原版加载器会抛出异常。</translation>
    </message>
    <message>
        <source>An earlier clip is also named “%1”. The stock loader throws on a repeated name.</source>
        <translation>前面已有名为“%1”的动画。名称重复会使原版加载器抛出异常。</translation>
    </message>
    <message>
        <source>The clip “%1” has no frames. The game throws when it is played.</source>
        <translation>动画“%1”没有帧，播放时游戏会抛出异常。</translation>
    </message>
    <message>
        <source>Delete the clip</source>
        <translation>删除该动画</translation>
    </message>
    <message>
        <source>The loop of “%1” starts past its last frame, so the whole clip loops.</source>
        <translation>“%1”的循环起点在最后一帧之后，因此整个动画都会循环。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Change to %1 ms</source>
        <translation>改为 %1 ms</translation>
    </message>
    <message>
        <source>“%1” has a delay of %2 ms, less than one update of a 60 Hz game, which cannot show every frame on time.</source>
        <translation>“%1”的帧时长为 %2 ms，短于 60 Hz 游戏的一次更新，无法按时显示每一帧。</translation>
    </message>
    <message>
        <source>“%1” has a fractional delay, %2 ms. The stock loader reads it in the player&apos;s locale, and gets it wrong where decimals take a comma.</source>
        <translation>“%1”的帧时长带小数（%2 ms）。原版加载器按玩家的区域设置解析，在以逗号作小数点的地区会读错。</translation>
    </message>
    <message>
        <source>A frame of “%1” names no region. The stock loader throws on it.</source>
        <translation>“%1”中有一帧未指定区域，原版加载器会抛出异常。</translation>
    </message>
    <message>
        <source>A frame of “%1” names “%2”, which is not a region. The stock loader throws on it.</source>
        <translation>“%1”中有一帧引用了不存在的区域“%2”，原版加载器会抛出异常。</translation>
    </message>
    <message>
        <source>Delete the frame</source>
        <translation>删除该帧</translation>
    </message>
    <message>
        <source>%1 has no effect: names that start with peg- are reserved for later versions of Spritepeg.</source>
        <translation>%1 不起作用：以 peg- 开头的名称留给 Spritepeg 的后续版本使用。</translation>
    </message>
    <message>
        <source>%1 is not a usable whole number. The stock loader throws on it, or misreads it.</source>
        <translation>%1 不是可用的整数。原版加载器会抛出异常或读错。</translation>
    </message>
    <message>
        <source>%1 makes no sense, so the default is used.</source>
        <translation>%1 无效，将使用默认值。</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept for recovery. %1</source>
        <translation>无法备份未保存的工作以供恢复。%1</translation>
    </message>
    <message>
        <source>The sheet is missing.</source>
        <translation>找不到精灵表。</translation>
    </message>
    <message>
        <source>No sprites were found with these settings.</source>
        <translation>按当前设置未找到精灵。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>The name “%1” is already taken.</source>
        <translation>名称“%1”已被使用。</translation>
    </message>
    <message>
        <source>A frame cannot leave out “%1”. Give the shape a name without spaces.</source>
        <translation>帧无法排除“%1”。请给形状取一个不含空格的名称。</translation>
    </message>
    <message>
        <source>A GIF frame holds 255 colours, so some colours were merged.</source>
        <translation>GIF 每帧最多 255 种颜色，部分颜色已合并。</translation>
    </message>
    <message>
        <source>A GIF has no partial transparency, so soft edges became hard.</source>
        <translation>GIF 不支持半透明，柔和的边缘已变为硬边。</translation>
    </message>
    <message>
        <source>Cannot encode the image as %1.</source>
        <translation>无法将图片编码为 %1。</translation>
    </message>
    <message>
        <source>The clip “%1” has no frames.</source>
        <translation>动画“%1”没有帧。</translation>
    </message>
    <message>
        <source>There are more frames than the limit of 20,000 for a WebP.</source>
        <translation>帧数超出 WebP 的上限 20,000。</translation>
    </message>
    <message>
        <source>its pixels cannot be unpacked.</source>
        <translation>无法解压其像素。</translation>
    </message>
    <message>
        <source>The image is past the limit of 16,383 pixels a side for a WebP.</source>
        <translation>图片超出 WebP 每边 16,383 像素的上限。</translation>
    </message>
    <message>
        <source>The clip “%1” names frames that the file lacks.</source>
        <translation>动画“%1”引用了文件中不存在的帧。</translation>
    </message>
    <message>
        <source>No &lt;Texture&gt; names the sheet, so the game cannot load it.</source>
        <translation>没有 &lt;Texture&gt; 指明精灵表，游戏无法加载它。</translation>
    </message>
    <message>
        <source>The sheet “%1” was not found in %2.</source>
        <translation>在 %2 中找不到精灵表“%1”。</translation>
    </message>
    <message>
        <source>The sheet is at %1, but the game looks for “%2” in %3, and may not find it.</source>
        <translation>精灵表位于 %1，但游戏会在 %3 中查找“%2”，可能找不到。</translation>
    </message>
    <message>
        <source>“%1” differs in letter case from %2, so the game may not find the sheet on Linux.</source>
        <translation>“%1”与 %2 的大小写不同，游戏在 Linux 上可能找不到精灵表。</translation>
    </message>
    <message>
        <source>“%1” should have no extension and no space around it, or the game may not find the sheet.</source>
        <translation>“%1”不应带扩展名，前后也不应有空格，否则游戏可能找不到精灵表。</translation>
    </message>
    <message>
        <source>The file starts with two byte order marks.</source>
        <translation>文件开头有两个字节顺序标记（BOM）。</translation>
    </message>
    <message>
        <source>The file is UTF-8 but declares %1, which the stock loader throws on.</source>
        <translation>文件是 UTF-8，却声明为 %1，原版加载器会抛出异常。</translation>
    </message>
    <message>
        <source>The XML is not well-formed: %1</source>
        <translation>XML 格式不正确：%1</translation>
    </message>
    <message>
        <source>The game reads only the first &lt;%1&gt;, and ignores this one.</source>
        <translation>游戏只读取第一个 &lt;%1&gt;，会忽略这一个。</translation>
    </message>
    <message>
        <source>The game ignores a &lt;%1&gt; in this place.</source>
        <translation>游戏会忽略此处的 &lt;%1&gt;。</translation>
    </message>
    <message>
        <source>The game ignores &lt;%1&gt;, because tags are case-sensitive. Write &lt;%2&gt;.</source>
        <translation>标签区分大小写，游戏会忽略 &lt;%1&gt;。请写成 &lt;%2&gt;。</translation>
    </message>
    <message>
        <source>The DOCTYPE declares entities or attributes. The limit is none, because they can expand without bound.</source>
        <translation>DOCTYPE 声明了实体或属性。它们可能无限展开，因此一律不允许。</translation>
    </message>
    <message>
        <source>The stock loader throws on a DOCTYPE. Remove it.</source>
        <translation>原版加载器遇到 DOCTYPE 会抛出异常。请将其删除。</translation>
    </message>
    <message>
        <source>This is not an atlas: its root is &lt;%1&gt;, not &lt;TextureAtlas&gt;.</source>
        <translation>这不是图集：根元素是 &lt;%1&gt;，而不是 &lt;TextureAtlas&gt;。</translation>
    </message>
    <message>
        <source>The file has format version %1, and this Spritepeg reads only up to version %2. Update Spritepeg to open it.</source>
        <translation>文件的格式版本为 %1，而此 Spritepeg 最高只能读取版本 %2。请更新 Spritepeg 后再打开。</translation>
    </message>
    <message>
        <source>No clip is named “%1”.</source>
        <translation>没有名为“%1”的动画。</translation>
    </message>
    <message>
        <source>Choose a format.</source>
        <translation>请选择格式。</translation>
    </message>
    <message>
        <source>Choose where to export.</source>
        <translation>请选择导出位置。</translation>
    </message>
    <message>
        <source>This input would be overwritten. Choose another output.</source>
        <translation>这会覆盖此输入文件。请选择其他输出位置。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>This is not an image or an atlas in a format that Spritepeg knows.</source>
        <translation>这不是 Spritepeg 能识别的图片或图集格式。</translation>
    </message>
    <message>
        <source>Starling or Sparrow XML</source>
        <translation>Starling 或 Sparrow XML</translation>
    </message>
    <message>
        <source>MonoGame atlas</source>
        <translation>MonoGame 图集</translation>
    </message>
    <message>
        <source>MonoGame atlas for the stock loader</source>
        <translation>MonoGame 图集（原版加载器）</translation>
    </message>
    <message>
        <source>Character XML</source>
        <translation>角色 XML</translation>
    </message>
    <message>
        <source>Loose frames</source>
        <translation>序列帧</translation>
    </message>
    <message>
        <source>Animated WebP</source>
        <translation>WebP 动图</translation>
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
        <translation>图片</translation>
    </message>
    <message>
        <source>This format holds only clips, and there are none.</source>
        <translation>此格式只能保存动画，而当前没有动画。</translation>
    </message>
    <message>
        <source>The file holds no sprites.</source>
        <translation>文件中没有精灵。</translation>
    </message>
    <message>
        <source>This picture would be overwritten. Choose another output.</source>
        <translation>这会覆盖此图片。请选择其他输出位置。</translation>
    </message>
    <message>
        <source>The folder holds no images.</source>
        <translation>文件夹中没有图片。</translation>
    </message>
    <message>
        <source>Loose frames are only pictures, so clips, origins and shapes are left out.</source>
        <translation>序列帧只是图片，因此不含动画、原点和形状。</translation>
    </message>
    <message>
        <source>Only frames from image files can be read, and one is a %1.</source>
        <translation>只能读取来自图片文件的帧，但有一帧是 %1。</translation>
    </message>
    <message>
        <source>Regions in no clip are left out: %1.</source>
        <translation>未被任何动画使用的区域已略去：%1。</translation>
    </message>
    <message>
        <source>%1 builds the sheet without the atlas&apos;s colour key.</source>
        <translation>%1 构建精灵表时未使用图集的透明色。</translation>
    </message>
    <message>
        <source>%1 does not build %2.</source>
        <translation>%1 未构建 %2。</translation>
    </message>
    <message>
        <source>%1 does not copy %2.</source>
        <translation>%1 未复制 %2。</translation>
    </message>
    <message>
        <source>Names that repeat, or that the format cannot hold, were changed: %1.</source>
        <translation>重复的或该格式不支持的名称已更改：%1。</translation>
    </message>
    <message>
        <source>The image “%1” was not found.</source>
        <translation>找不到图片“%1”。</translation>
    </message>
    <message>
        <source>The file names more images than the limit of 20,000.</source>
        <translation>文件引用的图片数量超出上限 20,000。</translation>
    </message>
    <message>
        <source>The image “%1” was not found, so “%2” is used.</source>
        <translation>找不到图片“%1”，已改用“%2”。</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”.</source>
        <translation>“%1”不能是“%2”。</translation>
    </message>
    <message>
        <source>“%1” does not belong here.</source>
        <translation>“%1”不应出现在此处。</translation>
    </message>
    <message>
        <source>The file ends too soon. It may have been cut short.</source>
        <translation>文件意外结束，可能已被截断。</translation>
    </message>
    <message>
        <source>The file is damaged: %1</source>
        <translation>文件已损坏：%1</translation>
    </message>
    <message>
        <source>The frames add up to more than the limit of 268 million pixels.</source>
        <translation>所有帧合计超出 2.68 亿像素的上限。</translation>
    </message>
    <message>
        <source>A list has more entries than the limit of 1,000,000.</source>
        <translation>列表的条目数超出上限 1,000,000。</translation>
    </message>
    <message>
        <source>The names add up to more than the limit of 256 MB.</source>
        <translation>所有名称合计超出上限 256 MB。</translation>
    </message>
    <message>
        <source>The file has more values than the limit of 60 million.</source>
        <translation>文件中值的数量超出上限 6000 万。</translation>
    </message>
    <message>
        <source>An element has more attributes than the limit of 500.</source>
        <translation>某个元素的属性数量超出上限 500。</translation>
    </message>
    <message>
        <source>To keep these clips in place, set their origins in the game: %1.</source>
        <translation>要让这些动画保持原位，请在游戏中设置其原点：%1。</translation>
    </message>
    <message>
        <source>The format has no timing. Play the clips at these frames a second: %1.</source>
        <translation>该格式不含时间信息。请按以下帧率播放动画：%1。</translation>
    </message>
    <message>
        <source>Frames were moved to whole pixels in these clips: %1.</source>
        <translation>这些动画的帧已对齐到整像素：%1。</translation>
    </message>
    <message>
        <source>origins</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>custom properties</source>
        <translation>自定义属性</translation>
    </message>
    <message>
        <source>the way the art faces</source>
        <translation>图像朝向</translation>
    </message>
    <message>
        <source>The format cannot hold these, so they are left out: %1.</source>
        <translation>该格式不支持以下内容，已略去：%1。</translation>
    </message>
    <message>
        <source>The format cannot say that a clip plays once, so these will loop: %1.</source>
        <translation>该格式无法表示单次播放，这些动画将会循环：%1。</translation>
    </message>
    <message>
        <source>Clips with no frames are left out: %1.</source>
        <translation>没有帧的动画已略去：%1。</translation>
    </message>
    <message>
        <source>The format cannot hold the exact timing. The largest error is %1 ms, in “%2”.</source>
        <translation>该格式无法保存精确的时间。最大误差为 %1 ms，出现在“%2”中。</translation>
    </message>
    <message>
        <source>The format has no loop start, so these clips loop from their first frame: %1.</source>
        <translation>该格式没有循环起点，这些动画将从第一帧开始循环：%1。</translation>
    </message>
    <message>
        <source>Cannot encode the image as a PNG.</source>
        <translation>无法将图片编码为 PNG。</translation>
    </message>
    <message>
        <source>The art does not fit in %1×%1. It needs %2×%3.</source>
        <translation>图像放不进 %1×%1，需要 %2×%3。</translation>
    </message>
    <message>
        <source>The image is damaged, or past the limit of 65,535 pixels a side and 268 million pixels in all.</source>
        <translation>图片已损坏，或超出上限：每边 65,535 像素，总计 2.68 亿像素。</translation>
    </message>
    <message>
        <source>Cannot read the image: %1</source>
        <translation>无法读取图片：%1</translation>
    </message>
    <message>
        <source>%1 hits %2 with %3</source>
        <translation>%1 用 %3 命中 %2</translation>
    </message>
    <message>
        <source>frames have delays of their own</source>
        <translation>有单独设置时长的帧</translation>
    </message>
    <message>
        <source>it is faster than a frame an update</source>
        <translation>速度快于每次更新一帧</translation>
    </message>
    <message>
        <source>it plays once</source>
        <translation>只播放一次</translation>
    </message>
    <message>
        <source>it plays in reverse or ping-pong</source>
        <translation>倒放或往返播放</translation>
    </message>
    <message>
        <source>its loop starts part of the way in</source>
        <translation>从中途开始循环</translation>
    </message>
    <message>
        <source>its art is trimmed or rotated</source>
        <translation>图像经过裁边或旋转</translation>
    </message>
    <message>
        <source>frames are flipped or offset</source>
        <translation>有帧被翻转或偏移</translation>
    </message>
    <message>
        <source>it has origins</source>
        <translation>含有原点</translation>
    </message>
    <message>
        <source>it has shapes</source>
        <translation>含有形状</translation>
    </message>
    <message>
        <source>it has events</source>
        <translation>含有事件</translation>
    </message>
    <message>
        <source>it has root motion</source>
        <translation>含有根运动</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>There is not enough memory for this file.</source>
        <translation>内存不足，无法处理此文件。</translation>
    </message>
    <message>
        <source>Box from the Art</source>
        <translation>按图像生成判定框</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Fit to</source>
        <translation>贴合</translation>
    </message>
    <message>
        <source>The opaque pixels</source>
        <translation>不透明像素</translation>
    </message>
    <message>
        <source>The whole frame</source>
        <translation>整帧</translation>
    </message>
    <message>
        <source>Inset</source>
        <translation>内缩</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>所属</translation>
    </message>
    <message>
        <source>Each frame</source>
        <translation>每一帧</translation>
    </message>
    <message>
        <source>Each region</source>
        <translation>每个区域</translation>
    </message>
    <message>
        <source>body blocks, hurt can be hit, and hit attacks. The box replaces shapes of its kind.</source>
        <translation>body 用于阻挡，hurt 为受击判定，hit 为攻击判定。新判定框会替换同类型的形状。</translation>
    </message>
    <message>
        <source>These settings find nothing new.</source>
        <translation>按当前设置未找到新内容。</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…另有 %1 项</translation>
    </message>
    <message>
        <source>Nothing that the game would notice has changed.</source>
        <translation>没有会影响游戏的改动。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>What will be written</source>
        <translation>将写入的内容</translation>
    </message>
    <message>
        <source>One clip as a PNG strip</source>
        <translation>单个动画：PNG 帧条</translation>
    </message>
    <message>
        <source>One clip as animated %1</source>
        <translation>单个动画：%1 动图</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Draw shapes</source>
        <translation>绘制形状</translation>
    </message>
    <message>
        <source>Write constants for the atlas&apos;s names</source>
        <translation>为图集中的名称生成常量</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>替换 %1</translation>
    </message>
    <message>
        <source>Writes %1</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>打包</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Extrusion</source>
        <translation>边缘扩展</translation>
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
        <translation>尺寸取 2 的幂</translation>
    </message>
    <message>
        <source>Drop unused regions</source>
        <translation>丢弃未使用的区域</translation>
    </message>
    <message>
        <source>Trim transparent borders</source>
        <translation>裁去透明边缘</translation>
    </message>
    <message>
        <source>Allow rotation</source>
        <translation>允许旋转</translation>
    </message>
    <message>
        <source>The stock MonoGame loader cannot undo trim or rotation, so both start off. Turn them on for Spritepeg&apos;s runtime or another engine.</source>
        <translation>MonoGame 原版加载器无法还原裁边和旋转，因此两者默认关闭。使用 Spritepeg 运行库或其他引擎时可以开启。</translation>
    </message>
    <message>
        <source>Identical art is stored once. Your own image stays as it is: the new sheet is written when you save.</source>
        <translation>相同的图像只存一份。原图保持不变：新精灵表会在保存时写入。</translation>
    </message>
    <message>
        <source>From %1×%2 to %3×%4  •  Regions: %5</source>
        <translation>%1×%2 → %3×%4  •  区域：%5</translation>
    </message>
    <message>
        <source>Rename by Pattern</source>
        <translation>批量重命名</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>更改前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>更改后</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>* stands for the old name, and # for a number. For example: walk-## or hero/*</source>
        <translation>* 代表原名称，# 代表编号。例如：walk-## 或 hero/*</translation>
    </message>
    <message>
        <source>First number</source>
        <translation>起始编号</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Changed: %1% alike</source>
        <translation>已改变：相似度 %1%</translation>
    </message>
    <message>
        <source>In doubt: %1% alike</source>
        <translation>不确定：相似度 %1%</translation>
    </message>
    <message>
        <source>Gone: the region stays where it is</source>
        <translation>已消失：区域保持原位</translation>
    </message>
    <message>
        <source>Moved to %1, %2</source>
        <translation>已移至 %1, %2</translation>
    </message>
    <message>
        <source>Follow the Art</source>
        <translation>跟随图像</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>New art</source>
        <translation>新图像</translation>
    </message>
    <message>
        <source>Tick it to make a region</source>
        <translation>勾选即可创建区域</translation>
    </message>
    <message>
        <source>The sheet has changed. Ticked regions go to where their art is now, with their clips, origins and shapes.</source>
        <translation>精灵表已改变。勾选的区域会连同其动画、原点和形状移到图像现在的位置。</translation>
    </message>
    <message>
        <source>Make regions of all the new art</source>
        <translation>为所有新图像创建区域</translation>
    </message>
    <message>
        <source>Leave Regions</source>
        <translation>不移动区域</translation>
    </message>
    <message>
        <source>Moved: %1  •  Changed: %2  •  In doubt: %3  •  Gone: %4  •  New: %5</source>
        <translation>移动：%1  •  改变：%2  •  不确定：%3  •  消失：%4  •  新增：%5</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>None</source>
        <comment>removes a shortcut</comment>
        <translation>清除</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>“%1” no longer has this shortcut.</source>
        <translation>“%1”已不再使用此快捷键。</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Drag on the sheet to slice only a part of it. Existing regions are kept.</source>
        <translation>在精灵表上拖动，可只对一部分切片。现有区域会保留。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Grid by cell size</source>
        <translation>网格（按单元格大小）</translation>
    </message>
    <message>
        <source>Grid by columns and rows</source>
        <translation>网格（按行列数）</translation>
    </message>
    <message>
        <source>Separate sprites</source>
        <translation>自动分离精灵</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>单元格大小</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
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
        <translation>边距</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Skip empty cells</source>
        <translation>跳过空单元格</translation>
    </message>
    <message>
        <source>Alpha threshold</source>
        <translation>Alpha 阈值</translation>
    </message>
    <message>
        <source>Minimum size</source>
        <translation>最小尺寸</translation>
    </message>
    <message>
        <source>Join parts within</source>
        <translation>合并距离</translation>
    </message>
    <message>
        <source>Pick the Background Colour</source>
        <translation>拾取背景色</translation>
    </message>
    <message>
        <source>No Background Colour</source>
        <translation>无背景色</translation>
    </message>
    <message>
        <source>Whole sheet</source>
        <translation>整张精灵表</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Origins</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Feet of the Art</source>
        <translation>图像的脚底</translation>
    </message>
    <message>
        <source>Centre of the Art</source>
        <translation>图像的中心</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>One for each row</source>
        <translation>每行一个</translation>
    </message>
    <message>
        <source>One from all</source>
        <translation>全部合为一个</translation>
    </message>
    <message>
        <source>Delay (ms)</source>
        <translation>时长（ms）</translation>
    </message>
    <message>
        <source>New regions: %1  •  New clips: %2</source>
        <translation>新区域：%1  •  新动画：%2</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Delay in ticks</source>
        <translation>时长（逻辑帧）</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>逻辑帧</translation>
    </message>
    <message>
        <source>Clear it to use the clip&apos;s delay</source>
        <translation>留空则使用动画的帧时长</translation>
    </message>
    <message>
        <source>A slash groups it under a character: hero/punch</source>
        <translation>用斜杠可归到某个角色下：hero/punch</translation>
    </message>
    <message>
        <source>%1 clips</source>
        <translation>%1 个动画</translation>
    </message>
    <message>
        <source>Tick rate</source>
        <translation>逻辑帧率</translation>
    </message>
    <message>
        <source>ticks/s</source>
        <translation>逻辑帧/秒</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Loop start</source>
        <translation>循环起点</translation>
    </message>
    <message>
        <source>frame</source>
        <comment>unit</comment>
        <translation>帧</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 帧</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>No region is named “%1”.</source>
        <translation>没有名为“%1”的区域。</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>root motion</comment>
        <translation>位移</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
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
        <translation>名称，以英文逗号分隔</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>hurt, to be invincible</source>
        <translation>填 hurt 即为无敌</translation>
    </message>
    <message>
        <source>Kinds of shape that this frame neither inherits nor implies</source>
        <translation>此帧既不继承也不默认生成的形状类型</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>New property</source>
        <translation>新属性</translation>
    </message>
    <message>
        <source>Add a property, such as damage</source>
        <translation>添加属性，如 damage</translation>
    </message>
    <message>
        <source>“%1” cannot name a property. Use letters, digits and hyphens, and no name that the format has.</source>
        <translation>“%1”不能用作属性名。请使用字母、数字和连字符，且不要与格式已有的名称相同。</translation>
    </message>
    <message>
        <source>Remove Property</source>
        <translation>删除属性</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Resize Region</source>
        <translation>调整区域大小</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>裁边</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>This frame</source>
        <translation>此帧</translation>
    </message>
    <message>
        <source>The region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Change Shape</source>
        <translation>更改形状</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>图集</translation>
    </message>
    <message>
        <source>Art faces</source>
        <translation>图像朝向</translation>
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
        <translation>透明色</translation>
    </message>
    <message>
        <source>Write a colour as #rrggbb.</source>
        <translation>请以 #rrggbb 的形式填写颜色。</translation>
    </message>
    <message>
        <source>%1 regions</source>
        <translation>%1 个区域</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>判定框</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>挂点</translation>
    </message>
    <message>
        <source>Slice the sheet, or draw around a sprite with the region tool.</source>
        <translation>对精灵表切片，或用区域工具框出精灵。</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>once</source>
        <translation>单次</translation>
    </message>
    <message>
        <source>Needs the Spritepeg runtime or the stock export, because:</source>
        <translation>需要 Spritepeg 运行库，或导出为原版加载器格式，原因：</translation>
    </message>
    <message>
        <source>Select regions and press + to make a clip.</source>
        <translation>选择区域后按 + 创建动画。</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>没有符合筛选条件的项。</translation>
    </message>
    <message>
        <source>Filter %1</source>
        <translation>筛选%1</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>Cornflower Blue</source>
        <translation>矢车菊蓝</translation>
    </message>
    <message>
        <source>Other Colour…</source>
        <translation>其他颜色…</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Kind of the next shape</source>
        <translation>下一个形状的类型</translation>
    </message>
    <message>
        <source>Onion Skin</source>
        <translation>洋葱皮</translation>
    </message>
    <message>
        <source>Face the Other Way</source>
        <translation>转向另一侧</translation>
    </message>
    <message>
        <source>Show Shapes and Origin</source>
        <translation>显示形状和原点</translation>
    </message>
    <message>
        <source>Play as the Stock Loader Would</source>
        <translation>按原版加载器的方式播放</translation>
    </message>
    <message>
        <source>Stock</source>
        <comment>loader</comment>
        <translation>原版</translation>
    </message>
    <message>
        <source>Fit</source>
        <comment>zoom</comment>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Draw Box</source>
        <translation>绘制判定框</translation>
    </message>
    <message>
        <source>Draw Circle</source>
        <translation>绘制圆</translation>
    </message>
    <message>
        <source>Place Point</source>
        <translation>放置挂点</translation>
    </message>
    <message>
        <source>Select Next Shape</source>
        <translation>选择下一个形状</translation>
    </message>
    <message>
        <source>Where the next shape goes</source>
        <translation>下一个形状添加到何处</translation>
    </message>
    <message>
        <source>On frame</source>
        <translation>加到帧</translation>
    </message>
    <message>
        <source>On region</source>
        <translation>加到区域</translation>
    </message>
    <message>
        <source>Bottom Centre</source>
        <translation>底部居中</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>居中</translation>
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
        <translation>设置原点</translation>
    </message>
    <message>
        <source>Select a clip or a region to see it here.</source>
        <translation>选择动画或区域，即可在此查看。</translation>
    </message>
    <message>
        <source>As the stock loader plays it</source>
        <translation>原版加载器的播放效果</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>添加形状</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>精灵表</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Draw Region</source>
        <translation>绘制区域</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>魔棒</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>抓手</translation>
    </message>
    <message>
        <source>Snap to Edges</source>
        <translation>吸附到边缘</translation>
    </message>
    <message>
        <source>Add Region</source>
        <translation>添加区域</translation>
    </message>
    <message>
        <source>Move Regions</source>
        <translation>移动区域</translation>
    </message>
    <message>
        <source>Drag around a sprite to make a region  •  Ctrl turns snapping off</source>
        <translation>拖动框出精灵以创建区域  •  按住 Ctrl 关闭吸附</translation>
    </message>
    <message>
        <source>Click a sprite to make a region around it  •  Shift-click adds to the selection</source>
        <translation>单击精灵以创建包围它的区域  •  Shift+单击加选</translation>
    </message>
    <message>
        <source>Drag to pan  •  The middle button pans with any tool, and the wheel zooms</source>
        <translation>拖动以平移  •  任何工具下都可用中键平移、滚轮缩放</translation>
    </message>
    <message>
        <source>Drop a sheet, or a folder of frames, here.</source>
        <translation>将精灵表或序列帧文件夹拖放到此处。</translation>
    </message>
    <message>
        <source>The sheet is missing. Choose Sheet &gt; Replace Sheet to locate it.</source>
        <translation>找不到精灵表。请通过“精灵表 &gt; 替换精灵表”指定其位置。</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>keyboard</comment>
        <translation>按键</translation>
    </message>
    <message>
        <source>Click here, then press a key.</source>
        <translation>单击此处，然后按一个键。</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Actor&apos;s name</source>
        <translation>角色名称</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>控制方式</translation>
    </message>
    <message>
        <source>Controlled</source>
        <translation>玩家控制</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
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
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>跳跃高度</translation>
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
        <translation>到达边缘</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>Wrap</source>
        <comment>to the opposite edge</comment>
        <translation>从对侧出现</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Clip that the key plays</source>
        <translation>此按键播放的动画</translation>
    </message>
    <message>
        <source>Play once, while the key is held, or stay on the last frame</source>
        <translation>播放一次、按住时播放，或停在最后一帧</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>单次</translation>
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
        <translation>删除按键</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>添加按键</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>待机</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>空中</translation>
    </message>
    <message>
        <source>When hit</source>
        <translation>受击</translation>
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
        <translation>方向键</translation>
    </message>
    <message>
        <source>Hold to move, or use the arrow keys or WASD.</source>
        <translation>按住以移动，也可使用方向键或 WASD。</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>against</source>
        <translation>对</translation>
    </message>
    <message>
        <source>Draw a hit shape on the attack.</source>
        <translation>请给攻击动画画一个 hit 形状。</translation>
    </message>
    <message>
        <source>First contact at tick %1</source>
        <translation>第 %1 逻辑帧首次命中</translation>
    </message>
    <message>
        <source>No contact</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>Sparring</source>
        <translation>对练</translation>
    </message>
    <message>
        <source>Choose an attack and a clip to try it against.</source>
        <translation>请选择一个攻击动画和一个用来试招的动画。</translation>
    </message>
    <message>
        <source>distance %1</source>
        <translation>距离 %1</translation>
    </message>
    <message>
        <source>reach %1</source>
        <translation>攻击距离 %1</translation>
    </message>
    <message>
        <source>startup %1</source>
        <translation>前摇 %1</translation>
    </message>
    <message>
        <source>active %1</source>
        <translation>持续 %1</translation>
    </message>
    <message>
        <source>recovery %1</source>
        <translation>后摇 %1</translation>
    </message>
    <message>
        <source>tick %1</source>
        <translation>逻辑帧 %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Stage size</source>
        <translation>舞台大小</translation>
    </message>
    <message>
        <source>Stage width</source>
        <translation>舞台宽度</translation>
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
        <translation>更新频率</translation>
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
        <translation>body 相碰时</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>穿过</translation>
    </message>
    <message>
        <source>Block</source>
        <comment>verb</comment>
        <translation>阻挡</translation>
    </message>
    <message>
        <source>Exchange velocities</source>
        <translation>交换速度</translation>
    </message>
    <message>
        <source>Floor with gravity</source>
        <translation>地面和重力</translation>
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
        <translation>添加角色</translation>
    </message>
    <message>
        <source>Speed of the stage</source>
        <translation>舞台速度</translation>
    </message>
    <message>
        <source>Play the Current Character</source>
        <translation>试玩当前角色</translation>
    </message>
    <message>
        <source>Remove Actor</source>
        <translation>删除角色</translation>
    </message>
    <message>
        <source>Pause the Stage</source>
        <translation>暂停舞台</translation>
    </message>
    <message>
        <source>Step One Tick</source>
        <translation>前进一个逻辑帧</translation>
    </message>
    <message>
        <source>Reset the Stage</source>
        <translation>重置舞台</translation>
    </message>
    <message>
        <source>Follow the Mouse</source>
        <translation>跟随鼠标</translation>
    </message>
    <message>
        <source>Show Shapes</source>
        <translation>显示形状</translation>
    </message>
    <message>
        <source>Show Set-up and Log</source>
        <translation>显示设置和日志</translation>
    </message>
    <message>
        <source>Run, jump and land hits with your clips, as the game would play them.</source>
        <translation>用你的动画奔跑、跳跃和攻击，效果与游戏中一致。</translation>
    </message>
    <message>
        <source>Make a clip first. Then you can play it here.</source>
        <translation>请先创建动画，然后就能在这里试玩。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Hits and events are listed here as you play.</source>
        <translation>试玩时，命中和事件会列在这里。</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Paused at tick %1</source>
        <translation>已暂停于逻辑帧 %1</translation>
    </message>
    <message>
        <source>Click the stage to play with the keyboard.</source>
        <translation>单击舞台即可用键盘操作。</translation>
    </message>
    <message>
        <source>%1 t</source>
        <translation>%1 t</translation>
    </message>
    <message>
        <source>frames</source>
        <comment>lane</comment>
        <translation>帧</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>正放</translation>
    </message>
    <message>
        <source>Reverse</source>
        <comment>direction</comment>
        <translation>倒放</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>往返</translation>
    </message>
    <message>
        <source>Ping-pong reversed</source>
        <translation>反向往返</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>tick %1 of %2  •  %3 ms</source>
        <translation>逻辑帧 %1 / %2  •  %3 ms</translation>
    </message>
    <message>
        <source>Ticks before the first hit shape, until the last one ends, and after it</source>
        <translation>第一个 hit 形状出现前、直到最后一个结束，以及此后的逻辑帧数</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>播放/暂停</translation>
    </message>
    <message>
        <source>First Frame</source>
        <translation>第一帧</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Last Frame</source>
        <translation>最后一帧</translation>
    </message>
    <message>
        <source>Change Looping</source>
        <translation>更改循环</translation>
    </message>
    <message>
        <source>Change Direction</source>
        <translation>更改方向</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>时间单位</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>Change Tick Rate</source>
        <translation>更改逻辑帧率</translation>
    </message>
    <message>
        <source>%1 ticks/s</source>
        <translation>%1 逻辑帧/秒</translation>
    </message>
    <message>
        <source>Preview speed</source>
        <translation>预览速度</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>速度 %1×</translation>
    </message>
    <message>
        <source>startup %1  •  active %2  •  recovery %3</source>
        <translation>前摇 %1  •  持续 %2  •  后摇 %3</translation>
    </message>
    <message>
        <source>frame %1 of %2  •  %3 ms</source>
        <translation>帧 %1 / %2  •  %3 ms</translation>
    </message>
    <message>
        <source>Drag regions here, or select them on the sheet and press Enter.</source>
        <translation>将区域拖到此处，或在精灵表上选中后按 Enter。</translation>
    </message>
    <message>
        <source>Select regions in the order that they play, and press Enter to make a clip.</source>
        <translation>按播放顺序选择区域，然后按 Enter 创建动画。</translation>
    </message>
    <message>
        <source>Change Delay</source>
        <translation>更改时长</translation>
    </message>
    <message>
        <source>Change Events</source>
        <translation>更改事件</translation>
    </message>
    <message>
        <source>Change Span</source>
        <translation>更改持续范围</translation>
    </message>
    <message>
        <source>Move Frames</source>
        <translation>移动帧</translation>
    </message>
    <message>
        <source>Add Frames</source>
        <translation>添加帧</translation>
    </message>
    <message>
        <source>Reports mistakes, each with its line.</source>
        <translation>报告错误及其所在行。</translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation>有警告时也视为失败。</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>必须指定 %1。</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3.</source>
        <translation>%1 须为 %2 到 %3 的整数。</translation>
    </message>
    <message>
        <source>%1 takes a size such as 32x48.</source>
        <translation>%1 须为 32x48 这样的尺寸。</translation>
    </message>
    <message>
        <source>%1 takes one of: %2.</source>
        <translation>%1 须为以下之一：%2。</translation>
    </message>
    <message>
        <source>-o names the atlas, not a picture. The render command draws a clip.</source>
        <translation>-o 指定的是图集，而不是图片。要绘制动画请用 render 命令。</translation>
    </message>
    <message>
        <source>Where to write.</source>
        <translation>输出位置。</translation>
    </message>
    <message>
        <source>The output&apos;s format: %1.</source>
        <translation>输出格式：%1。</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>The clip&apos;s name.</source>
        <translation>动画名称。</translation>
    </message>
    <message>
        <source>The clips are: %1.</source>
        <translation>现有动画：%1。</translation>
    </message>
    <message>
        <source>There is no clip named “%1”.</source>
        <translation>没有名为“%1”的动画。</translation>
    </message>
    <message>
        <source>Converts any format to any other.</source>
        <translation>在任意格式之间转换。</translation>
    </message>
    <message>
        <source>The sheet cannot be read, so the art was not compared.</source>
        <translation>无法读取精灵表，因此未比较图像。</translation>
    </message>
    <message>
        <source>Prints what changed, in terms of play.</source>
        <translation>从游戏表现的角度列出改动。</translation>
    </message>
    <message>
        <source>The sheet as it was is needed too. Name it with --old.</source>
        <translation>还需要原来的精灵表。请用 --old 指定。</translation>
    </message>
    <message>
        <source>The art of “%1” was not found for certain, so the region was left where it was.</source>
        <translation>无法确定“%1”的图像在哪里，区域保持原位。</translation>
    </message>
    <message>
        <source>Moves the regions to where their art now is.</source>
        <translation>将区域移到其图像现在的位置。</translation>
    </message>
    <message>
        <source>The sheet as it was, if the atlas&apos;s own has been replaced.</source>
        <translation>原来的精灵表（图集自己的已被替换时使用）。</translation>
    </message>
    <message>
        <source>Add a region for each piece of new art.</source>
        <translation>为每个新图像添加区域。</translation>
    </message>
    <message>
        <source>Lists the sheet, regions and clips.</source>
        <translation>列出精灵表、区域和动画。</translation>
    </message>
    <message>
        <source>Usage: spritepeg-cli COMMAND [ARGUMENTS]</source>
        <translation>用法：spritepeg-cli 命令 [参数]</translation>
    </message>
    <message>
        <source>spritepeg-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>“spritepeg-cli 命令 --help”会列出该命令的选项。</translation>
    </message>
    <message>
        <source>A file name is missing.</source>
        <translation>缺少文件名。</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>“%1”是多余的参数。</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>没有“%1”这个命令。</translation>
    </message>
    <message>
        <source>Usage: %1 (--help lists the options)</source>
        <translation>用法：%1（--help 可列出选项）</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消，未写入任何内容。</translation>
    </message>
    <message>
        <source>Packs images, folders or atlases onto one sheet.</source>
        <translation>将图片、文件夹或图集打包到一张精灵表上。</translation>
    </message>
    <message>
        <source>Leave out transparent borders.</source>
        <translation>裁去透明边缘。</translation>
    </message>
    <message>
        <source>The gap between sprites.</source>
        <translation>精灵之间的间距。</translation>
    </message>
    <message>
        <source>Repeat each sprite&apos;s edge this far.</source>
        <translation>将每个精灵的边缘向外重复这么多像素。</translation>
    </message>
    <message>
        <source>Turn sprites where that saves room.</source>
        <translation>能节省空间时旋转精灵。</translation>
    </message>
    <message>
        <source>The longest that a side may be.</source>
        <translation>边长的上限。</translation>
    </message>
    <message>
        <source>Make each side a power of two.</source>
        <translation>使每条边长为 2 的幂。</translation>
    </message>
    <message>
        <source>Remove the regions that no clip shows.</source>
        <translation>删除未被任何动画使用的区域。</translation>
    </message>
    <message>
        <source>Slice each image into a clip named after it.</source>
        <translation>将每张图片切片成同名动画。</translation>
    </message>
    <message>
        <source>The output&apos;s name must end in .gif, .apng, .webp or .png.</source>
        <translation>输出文件名须以 .gif、.apng、.webp 或 .png 结尾。</translation>
    </message>
    <message>
        <source>Draws a clip as a GIF, an APNG, a WebP or a PNG strip.</source>
        <translation>将动画绘制为 GIF、APNG、WebP 或 PNG 帧条。</translation>
    </message>
    <message>
        <source>Enlarge by a whole number.</source>
        <translation>按整数倍放大。</translation>
    </message>
    <message>
        <source>Outline the shapes.</source>
        <translation>画出形状的轮廓。</translation>
    </message>
    <message>
        <source>Also write constants for this atlas&apos;s names.</source>
        <translation>同时为此图集中的名称生成常量。</translation>
    </message>
    <message>
        <source>%1 takes a value such as %2.</source>
        <translation>%1 须为 %2 这样的值。</translation>
    </message>
    <message>
        <source>Options for a grid and for islands cannot be combined.</source>
        <translation>网格选项和自动分离选项不能同时使用。</translation>
    </message>
    <message>
        <source>The background is solid. --key auto makes it transparent.</source>
        <translation>背景是纯色。--key auto 可使其透明。</translation>
    </message>
    <message>
        <source>Cuts a sheet into regions. With no mode, detects one.</source>
        <translation>将精灵表切成区域。未指定方式时自动检测。</translation>
    </message>
    <message>
        <source>Cut into cells of this size.</source>
        <translation>切成此大小的单元格。</translation>
    </message>
    <message>
        <source>Cut into this many columns.</source>
        <translation>切成这么多列。</translation>
    </message>
    <message>
        <source>Cut into this many rows.</source>
        <translation>切成这么多行。</translation>
    </message>
    <message>
        <source>The border around the grid.</source>
        <translation>网格四周的边距。</translation>
    </message>
    <message>
        <source>The gap between cells.</source>
        <translation>单元格之间的间隔。</translation>
    </message>
    <message>
        <source>Move the grid.</source>
        <translation>移动网格。</translation>
    </message>
    <message>
        <source>Keep empty cells.</source>
        <translation>保留空单元格。</translation>
    </message>
    <message>
        <source>Cut around each separate piece of art.</source>
        <translation>沿每个独立的图像切片。</translation>
    </message>
    <message>
        <source>The least alpha that counts as art.</source>
        <translation>算作图像的最小 Alpha 值。</translation>
    </message>
    <message>
        <source>Leave out smaller islands.</source>
        <translation>忽略比这更小的图块。</translation>
    </message>
    <message>
        <source>Join parts within this distance.</source>
        <translation>合并此距离内的部分。</translation>
    </message>
    <message>
        <source>The background colour.</source>
        <translation>背景色。</translation>
    </message>
    <message>
        <source>Slice only this area.</source>
        <translation>只对此范围切片。</translation>
    </message>
    <message>
        <source>How the new names start.</source>
        <translation>新名称的前缀。</translation>
    </message>
    <message>
        <source>Milliseconds a frame.</source>
        <translation>每帧的毫秒数。</translation>
    </message>
    <message>
        <source>%1 takes a number of pixels.</source>
        <translation>%1 须为像素数。</translation>
    </message>
    <message>
        <source>Prints an attack&apos;s frame data, and when it first hits another clip.</source>
        <translation>输出攻击的帧数据，以及首次命中另一动画的时刻。</translation>
    </message>
    <message>
        <source>The clip that is attacked.</source>
        <translation>被攻击的动画。</translation>
    </message>
    <message>
        <source>Pixels between the two positions.</source>
        <translation>两个位置之间的像素数。</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3.</source>
        <translation>%1 须为 %2 到 %3 的数。</translation>
    </message>
    <message>
        <source>Prints the frame that a game shows at each update.</source>
        <translation>输出游戏每次更新时显示的帧。</translation>
    </message>
    <message>
        <source>Updates a second.</source>
        <translation>每秒更新次数。</translation>
    </message>
    <message>
        <source>How many updates to print.</source>
        <translation>要输出的更新次数。</translation>
    </message>
    <message>
        <source>New Clip</source>
        <translation>新建动画</translation>
    </message>
    <message>
        <source>No numbered regions are left to make clips from.</source>
        <translation>没有可用来创建动画的带编号区域了。</translation>
    </message>
    <message>
        <source>Reverse Frames</source>
        <translation>反转帧顺序</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>垂直翻转</translation>
    </message>
    <message>
        <source>Start the Loop Here</source>
        <translation>从此处开始循环</translation>
    </message>
    <message>
        <source>Set Frame Delay</source>
        <translation>设置帧时长</translation>
    </message>
    <message>
        <source>Set Frame Events</source>
        <translation>设置帧事件</translation>
    </message>
    <message>
        <source>New Clip from Selected Regions</source>
        <translation>用所选区域新建动画</translation>
    </message>
    <message>
        <source>Append Regions to Clip</source>
        <translation>将区域追加到动画</translation>
    </message>
    <message>
        <source>Make Clips from Numbered Names</source>
        <translation>按编号名称创建动画</translation>
    </message>
    <message>
        <source>Toggle Looping</source>
        <translation>切换循环</translation>
    </message>
    <message>
        <source>Box from the Art…</source>
        <translation>按图像生成判定框…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>撤销 %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>重做 %1</translation>
    </message>
    <message>
        <source>These clips will lose the frames that show what you delete:</source>
        <translation>以下动画将失去显示所删内容的帧：</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Rename by Pattern…</source>
        <translation>批量重命名…</translation>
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
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Add the Entries</source>
        <translation>添加条目</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>For Another Engine…</source>
        <translation>用于其他引擎…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Clip as GIF, APNG, WebP or Strip…</source>
        <translation>动画转为 GIF、APNG、WebP 或帧条…</translation>
    </message>
    <message>
        <source>For the Stock MonoGame Loader…</source>
        <translation>用于 MonoGame 原版加载器…</translation>
    </message>
    <message>
        <source>Export Again</source>
        <translation>再次导出</translation>
    </message>
    <message>
        <source>Sheets and atlases</source>
        <translation>精灵表和图集</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Recent Files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>New Atlas</source>
        <translation>新建图集</translation>
    </message>
    <message>
        <source>Open the Example</source>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Compare with Saved</source>
        <translation>与已保存版本比较</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>The sheet “%1” is missing.</source>
        <translation>找不到精灵表“%1”。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>指定位置…</translation>
    </message>
    <message>
        <source>This sheet has no regions yet. Spritepeg can find them for you.</source>
        <translation>这张精灵表还没有区域。Spritepeg 可以帮你找出来。</translation>
    </message>
    <message>
        <source>Slice…</source>
        <translation>切片…</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>保存对 %1 的更改吗？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>The sheet has changed, and has to be saved too.</source>
        <translation>精灵表已改变，也需要保存。</translation>
    </message>
    <message>
        <source>Save as a New Image</source>
        <translation>另存为新图片</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>替换 %1</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Spritepeg stopped with unsaved work on %1, from %2.</source>
        <translation>Spritepeg 停止运行时，%1 有未保存的工作（%2）。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Replace Sheet…</source>
        <translation>替换精灵表…</translation>
    </message>
    <message>
        <source>Replace Sheet</source>
        <translation>替换精灵表</translation>
    </message>
    <message>
        <source>Import Again</source>
        <translation>再次导入</translation>
    </message>
    <message>
        <source>Single Frames</source>
        <translation>单帧</translation>
    </message>
    <message>
        <source>Add to This Atlas</source>
        <translation>添加到此图集</translation>
    </message>
    <message>
        <source>What should be done with %1?</source>
        <translation>要如何处理 %1？</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>已重新加载 %1</translation>
    </message>
    <message>
        <source>About Spritepeg</source>
        <translation>关于 Spritepeg</translation>
    </message>
    <message>
        <source>A sprite animation editor, free under the MIT licence.</source>
        <translation>精灵动画编辑器，以 MIT 许可证发布的自由软件。</translation>
    </message>
    <message>
        <source>It uses Qt (LGPL 3), Lucide icons (ISC), giflib, libwebp and zlib.</source>
        <translation>使用了 Qt（LGPL 3）、Lucide 图标（ISC）、giflib、libwebp 和 zlib。</translation>
    </message>
    <message>
        <source>The Chinese and Japanese texts are model-translated.</source>
        <translation>中文和日文文本由 AI 模型翻译。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言 (Language)</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>精灵表(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Clip</source>
        <translation>动画(&amp;C)</translation>
    </message>
    <message>
        <source>Sh&amp;apes</source>
        <translation>形状(&amp;A)</translation>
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
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes when Spritepeg next starts.</source>
        <translation>语言将在下次启动 Spritepeg 时切换。</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts…</source>
        <translation>键盘快捷键…</translation>
    </message>
    <message>
        <source>Reload Sheet</source>
        <translation>重新加载精灵表</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>The file is no longer a MonoGame atlas.</source>
        <translation>该文件已不再是 MonoGame 图集。</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and you have unsaved edits.</source>
        <translation>%1 已被其他程序修改，而你还有未保存的编辑。</translation>
    </message>
    <message>
        <source>%1, which this art came from, has changed.</source>
        <translation>此图像的来源 %1 已改变。</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>打包…</translation>
    </message>
    <message>
        <source>Drag a shape, its handles or the origin  •  The arrows nudge a shape, and resize it with Alt</source>
        <translation>拖动形状、控制点或原点  •  方向键微调形状，按住 Alt 调整大小</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>Hints: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>Unsaved sheet</source>
        <translation>精灵表未保存</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Sheet at Actual Size</source>
        <translation>精灵表实际大小</translation>
    </message>
    <message>
        <source>Swap Sheet and Playback</source>
        <translation>交换精灵表与播放面板</translation>
    </message>
    <message>
        <source>Show or Hide Problems</source>
        <translation>显示/隐藏问题</translation>
    </message>
    <message>
        <source>Go to Next Panel</source>
        <translation>转到下一个面板</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Cut a sheet into regions, time clips, draw boxes, and save what your game loads.</source>
        <translation>把精灵表切成区域，调整动画节奏，绘制判定框，再保存为游戏直接加载的文件。</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Drag to select, or to move what is selected  •  Shift-click adds to the selection  •  Enter appends to the clip</source>
        <translation>拖动以框选或移动所选内容  •  Shift+单击加选  •  Enter 追加到动画</translation>
    </message>
    <message>
        <source>, </source>
        <comment>in a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Save your work on %1 as an atlas?</source>
        <translation>要将对 %1 所做的工作保存为图集吗？</translation>
    </message>
    <message>
        <source>Stage Set-up</source>
        <translation>舞台设置</translation>
    </message>
    <message>
        <source>A save that was cut off cannot be undone.</source>
        <translation>无法撤销被中断的保存。</translation>
    </message>
    <message>
        <source>The last save was cut off, so a game may load the wrong art. Save the file again.</source>
        <translation>上次保存被中断，游戏可能会加载错误的图像。请再次保存该文件。</translation>
    </message>
    <message>
        <source>An earlier save was cut off. What it would have written is in %1.</source>
        <translation>之前的一次保存被中断。原本要写入的内容在 %1 中。</translation>
    </message>
    <message>
        <source>Another program has changed this file.</source>
        <translation>另一个程序已更改此文件。</translation>
    </message>
    <message>
        <source>This file would be overwritten. Choose another output.</source>
        <translation>此文件将被覆盖。请选择其他输出位置。</translation>
    </message>
    <message>
        <source>What was copied cannot be pasted. Copy it again.</source>
        <translation>无法粘贴已复制的内容。请重新复制。</translation>
    </message>
    <message>
        <source>Yours was kept. %1</source>
        <translation>已保留你的修改。%1</translation>
    </message>
    <message>
        <source>%1 was cut by a guess. Check its frames.</source>
        <translation>%1 是按猜测切分的。请检查它的帧。</translation>
    </message>
    <message>
        <source>Imported again: %1</source>
        <translation>已再次导入：%1</translation>
    </message>
    <message>
        <source>Add Art</source>
        <translation>添加图像</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>The sheet changed, and “%1” may no longer be on its art.</source>
        <translation>精灵表已更改，“%1”可能已不在它的图像上。</translation>
    </message>
    <message>
        <source>It Is Right</source>
        <translation>位置正确</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>合并…</translation>
    </message>
    <message>
        <source>%1 has been repainted, and this atlas has the older art.</source>
        <translation>%1 已被重绘，而此图集使用的是旧图像。</translation>
    </message>
    <message>
        <source>You have undone another program&apos;s changes to %1. Replace them?</source>
        <translation>你已撤销另一个程序对 %1 的更改。要替换这些更改吗？</translation>
    </message>
    <message>
        <source>Keep the Older Art</source>
        <translation>保留旧图像</translation>
    </message>
    <message>
        <source>Use the Newer Art</source>
        <translation>使用新图像</translation>
    </message>
    <message>
        <source>Replacing %1 cannot be undone once you close Spritepeg.</source>
        <translation>关闭 Spritepeg 后，将无法撤销对 %1 的替换。</translation>
    </message>
    <message>
        <source>%1 was changed by another program. Replace it?</source>
        <translation>%1 已被另一个程序更改。要替换它吗？</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替换它吗？</translation>
    </message>
    <message>
        <source>repainted</source>
        <translation>已重绘</translation>
    </message>
    <message>
        <source>art</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>%1: %2 here, and %3 there</source>
        <translation>%1：这边是 %2，那边是 %3</translation>
    </message>
    <message>
        <source>%1: %2 is %3 here, and %4 there</source>
        <translation>%1：%2 这边是 %3，那边是 %4</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>changed: %1</source>
        <translation>已更改：%1</translation>
    </message>
    <message>
        <source>order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>shown in a clip</source>
        <translation>被动画使用</translation>
    </message>
    <message>
        <source>kept by mine; theirs becomes %1</source>
        <translation>由我方保留；对方的改为 %1</translation>
    </message>
    <message>
        <source>kept by theirs; mine becomes %1</source>
        <translation>由对方保留；我方的改为 %1</translation>
    </message>
    <message>
        <source>This source of art is missing.</source>
        <translation>找不到此图像来源。</translation>
    </message>
    <message>
        <source>Correct %1</source>
        <translation>更正 %1</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>洋红色</translation>
    </message>
    <message>
        <source>The game drops the %2 in the art, because %1 builds the sheet with that colour key (ColorKeyEnabled).</source>
        <translation>游戏会去掉图像中的%2，因为 %1 以该透明色构建精灵表（ColorKeyEnabled）。</translation>
    </message>
    <message>
        <source>Use that colour key</source>
        <translation>使用该透明色</translation>
    </message>
    <message>
        <source>%1 changes the sheet&apos;s size with ResizeToPowerOfTwo, so the game shows the wrong art.</source>
        <translation>%1 通过 ResizeToPowerOfTwo 改变了精灵表的尺寸，游戏会显示错误的图像。</translation>
    </message>
    <message>
        <source>MonoGame&apos;s newer importer cannot read WebP. Save the sheet as a PNG.</source>
        <translation>MonoGame 较新的导入器无法读取 WebP。请将精灵表保存为 PNG。</translation>
    </message>
    <message>
        <source>The sheet has a side over %2 px, the limit of the Reach profile on DirectX. Set GraphicsProfile to HiDef in the game, and /profile in %1.</source>
        <translation>精灵表的一边超过 %2 px，即 DirectX 上 Reach 配置的上限。请在游戏中将 GraphicsProfile 设为 HiDef，并同样设置 %1 中的 /profile。</translation>
    </message>
    <message>
        <source>%1 builds %2, but should only copy it.</source>
        <translation>%1 会构建 %2，但应当只复制它。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>读取方式</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>单元格宽度</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>单元格高度</translation>
    </message>
    <message>
        <source>Next Guess</source>
        <translation>下一个猜测</translation>
    </message>
    <message>
        <source>One for each column</source>
        <translation>每列一个</translation>
    </message>
    <message>
        <source>Clip names</source>
        <translation>动画名称</translation>
    </message>
    <message>
        <source>A clip for each layer</source>
        <translation>每个图层一个动画</translation>
    </message>
    <message>
        <source>A change applies to every selected row. Ctrl+A selects them all.</source>
        <translation>更改会应用于所有选中的行。按 Ctrl+A 可全选。</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Boxes or points</source>
        <translation>判定框或点</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Unsure: %1</source>
        <translation>不确定：%1</translation>
    </message>
    <message>
        <source>No sprites</source>
        <translation>没有精灵</translation>
    </message>
    <message>
        <source>%1 separate sprites</source>
        <translation>%1 个独立精灵</translation>
    </message>
    <message>
        <source>%1 of %2×%3</source>
        <translation>%1 帧，%2×%3</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>猜测</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Changed on Both Sides</source>
        <translation>双方都已更改</translation>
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
        <translation>对方</translation>
    </message>
    <message>
        <source>All Mine</source>
        <translation>全部用我方</translation>
    </message>
    <message>
        <source>All Theirs</source>
        <translation>全部用对方</translation>
    </message>
    <message>
        <source>Another program changed %1, and you both changed these values. Choose a side for each. All other changes are kept.</source>
        <translation>另一个程序更改了 %1，而且你们都更改了以下这些值。请为每一项选择一方。其他更改都会保留。</translation>
    </message>
    <message>
        <source>Decide Later</source>
        <translation>稍后决定</translation>
    </message>
    <message>
        <source>Left to choose: %1</source>
        <translation>尚待选择：%1</translation>
    </message>
    <message>
        <source>Replace an atlas at OUT, with all the work in it.</source>
        <translation>替换 OUT 处的图集及其中的所有工作。</translation>
    </message>
    <message>
        <source>Choose another output, or replace it with --fresh.</source>
        <translation>请选择其他输出位置，或用 --fresh 替换它。</translation>
    </message>
    <message>
        <source>This atlas holds work that would be lost.</source>
        <translation>此图集中有会丢失的工作。</translation>
    </message>
    <message>
        <source>The work in this atlas was kept. --fresh starts afresh.</source>
        <translation>已保留此图集中的工作。使用 --fresh 可重新开始。</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close it there, or choose another name.</source>
        <translation>%1 已在另一个标签页中打开。请在那里关闭它，或另选名称。</translation>
    </message>
    <message>
        <source>Add Art…</source>
        <translation>添加图像…</translation>
    </message>
    <message>
        <source>Add a Folder of Art…</source>
        <translation>添加图像文件夹…</translation>
    </message>
    <message>
        <source>%1 was open last time, but is no longer there.</source>
        <translation>%1 上次是打开的，但现在已不存在。</translation>
    </message>
    <message>
        <source>Restore All %1</source>
        <translation>全部恢复（%1）</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>下一个标签页</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>上一个标签页</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>标签页</translation>
    </message>
    <message>
        <source>Or drop sheets, strips, frames, Aseprite files, folders or atlases here.</source>
        <translation>或将精灵表、序列条、单帧、Aseprite 文件、文件夹或图集拖到这里。</translation>
    </message>
    <message>
        <source>Sheets, atlases, or frames to open.</source>
        <translation>要打开的精灵表、图集或帧。</translation>
    </message>
    <message>
        <source>The game does not read “%1” as “%2”.</source>
        <translation>游戏不会把“%1”当作“%2”读取。</translation>
    </message>
    <message>
        <source>The file plays %1 times, so its clip loops.</source>
        <translation>该文件播放 %1 次，因此其动画设为循环。</translation>
    </message>
    <message>
        <source>The crop leaves nothing of the clip.</source>
        <translation>裁剪后动画没有剩下任何内容。</translation>
    </message>
    <message>
        <source>No layer is left to draw.</source>
        <translation>没有可绘制的图层。</translation>
    </message>
    <message>
        <source>There is no layer “%1”.</source>
        <translation>没有图层“%1”。</translation>
    </message>
    <message>
        <source>Aseprite shows its pixels at %1:%2. Here they are square.</source>
        <translation>Aseprite 以 %1:%2 显示其像素。这里的像素是正方形。</translation>
    </message>
    <message>
        <source>Some user data could not be read.</source>
        <translation>部分用户数据无法读取。</translation>
    </message>
    <message>
        <source>Hidden layers were left out: %1.</source>
        <translation>已略过隐藏的图层：%1。</translation>
    </message>
    <message>
        <source>The stock loader finds no elements in a namespace. Remove xmlns.</source>
        <translation>原版加载器找不到命名空间中的元素。请删除 xmlns。</translation>
    </message>
    <message>
        <source>The game ignores &lt;%1&gt;. Did you mean &lt;%2&gt;?</source>
        <translation>游戏会忽略 &lt;%1&gt;。是想写 &lt;%2&gt; 吗？</translation>
    </message>
    <message>
        <source>“%1” stores its accents differently from %2, so the game may find the sheet only on macOS. Type the file&apos;s name again.</source>
        <translation>“%1”存储重音符号的方式与 %2 不同，游戏可能只在 macOS 上找得到精灵表。请重新输入文件名。</translation>
    </message>
    <message>
        <source>The image is stored turned or mirrored, and a game shows it that way. To have it upright, save it as a PNG.</source>
        <translation>该图像以旋转或镜像的方式存储，游戏也会这样显示。要摆正它，请另存为 PNG。</translation>
    </message>
    <message>
        <source>Frames found: %1, but that is a guess. Check the clip.</source>
        <translation>找到 %1 帧，但这只是猜测。请检查动画。</translation>
    </message>
    <message>
        <source>“%1” is left out. Save it as a .tres file to open it.</source>
        <translation>已略过“%1”。请将它保存为 .tres 文件后再打开。</translation>
    </message>
    <message>
        <source>Godot blends the keys of “%1”. Here each is held.</source>
        <translation>Godot 会对“%1”的关键帧插值。这里每个关键帧都保持不变。</translation>
    </message>
    <message>
        <source>Aseprite left out empty frames, and their delays. Each is blank here, with the delay of a neighbour.</source>
        <translation>Aseprite 略去了空帧及其时长。这里每个空帧都是空白，并使用相邻帧的时长。</translation>
    </message>
    <message>
        <source>The file holds several sprites, and does not say whose each tag or slice is. Check them, or export one sprite at a time.</source>
        <translation>该文件包含多个精灵，且未说明各标签或切片属于哪一个。请检查它们，或每次只导出一个精灵。</translation>
    </message>
    <message>
        <source>libGDX misreads names outside ASCII unless the game runs with -Dfile.encoding=UTF-8, or on Java 18 or later: %1.</source>
        <translation>除非游戏以 -Dfile.encoding=UTF-8 运行或使用 Java 18 及以上版本，否则 libGDX 会读错非 ASCII 名称：%1。</translation>
    </message>
    <message>
        <source>“%1” is %2, but the file says %3, so its regions may show the wrong art.</source>
        <translation>“%1”的尺寸是 %2，但文件中写的是 %3，因此其区域可能显示错误的图像。</translation>
    </message>
    <message>
        <source>Get each clip&apos;s frames with these prefixes: %1.</source>
        <translation>请用这些前缀获取各动画的帧：%1。</translation>
    </message>
    <message>
        <source>Starling would give these the pivot of a sprite with a like name, so they get one at their top-left: %1.</source>
        <translation>Starling 会把名称相近的精灵的轴心用于这些精灵，因此将它们的轴心设在左上角：%1。</translation>
    </message>
    <message>
        <source>As the clip does</source>
        <translation>与动画相同</translation>
    </message>
    <message>
        <source>For ever</source>
        <translation>无限循环</translation>
    </message>
    <message>
        <source>A number of times</source>
        <translation>指定次数</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>None, or #rrggbb</source>
        <translation>无，或 #rrggbb</translation>
    </message>
    <message>
        <source>Whole canvas</source>
        <translation>整个画布</translation>
    </message>
    <message>
        <source>Only the art</source>
        <translation>仅图像部分</translation>
    </message>
    <message>
        <source>An area</source>
        <translation>指定范围</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>X, Y, width, height</source>
        <translation>X、Y、宽、高</translation>
    </message>
    <message>
        <source>Bleed colour into clear pixels</source>
        <translation>将颜色扩散到透明像素</translation>
    </message>
    <message>
        <source>Not sure of this layout. Check the cuts, or try the next guess.</source>
        <translation>无法确定此布局。请检查切分，或尝试下一个猜测。</translation>
    </message>
    <message>
        <source>Keep partial cells</source>
        <translation>保留不完整的单元格</translation>
    </message>
    <message>
        <source>Partial cells left out: %1</source>
        <translation>已略过的不完整单元格：%1</translation>
    </message>
    <message>
        <source>Draw only this Aseprite layer or group.</source>
        <translation>只绘制此 Aseprite 图层或组。</translation>
    </message>
    <message>
        <source>Leave out this layer or group.</source>
        <translation>略过此图层或组。</translation>
    </message>
    <message>
        <source>Draw hidden layers too.</source>
        <translation>也绘制隐藏的图层。</translation>
    </message>
    <message>
        <source>Make boxes and points of this layer.</source>
        <translation>用此图层生成判定框和点。</translation>
    </message>
    <message>
        <source>Make a clip of each layer.</source>
        <translation>为每个图层生成一个动画。</translation>
    </message>
    <message>
        <source>Only Aseprite files have layers.</source>
        <translation>只有 Aseprite 文件才有图层。</translation>
    </message>
    <message>
        <source>The layers are: %1.</source>
        <translation>图层有：%1。</translation>
    </message>
    <message>
        <source>Give clear pixels the colour of the art near them.</source>
        <translation>让透明像素使用附近图像的颜色。</translation>
    </message>
    <message>
        <source>How many times it plays; 0 is for ever.</source>
        <translation>播放次数；0 表示无限循环。</translation>
    </message>
    <message>
        <source>Keep only the art, or this area.</source>
        <translation>只保留图像部分，或此范围。</translation>
    </message>
    <message>
        <source>The layout is a guess. slice --guess lists others.</source>
        <translation>此布局只是猜测。slice --guess 会列出其他布局。</translation>
    </message>
    <message>
        <source>%1 goes with %2.</source>
        <translation>%1 须与 %2 一起使用。</translation>
    </message>
    <message>
        <source>--guess cannot be combined with a stated layout.</source>
        <translation>--guess 不能与指定的布局同时使用。</translation>
    </message>
    <message>
        <source>Partial cells with art, left out: %1. --keep-partial keeps them.</source>
        <translation>已略过含图像的不完整单元格：%1。--keep-partial 可保留它们。</translation>
    </message>
    <message>
        <source>List the likeliest layouts, and write nothing.</source>
        <translation>列出最可能的布局，不写入任何内容。</translation>
    </message>
    <message>
        <source>Keep cells that the edge cuts short.</source>
        <translation>保留被边缘截断的单元格。</translation>
    </message>
    <message>
        <source>Make a clip of each row or column, or of all.</source>
        <translation>为每行、每列或全部生成一个动画。</translation>
    </message>
    <message>
        <source>Name the rows or columns, after the prefix.</source>
        <translation>为各行或各列命名，名称接在前缀之后。</translation>
    </message>
    <message>
        <source>An atlas may have at most %1 &lt;Character&gt; elements.</source>
        <translation>一个图集最多可有 %1 个 &lt;Character&gt; 元素。</translation>
    </message>
    <message>
        <source>An atlas may have %1 pages, %2 skins, and %3 pictures in all.</source>
        <translation>一个图集最多可有 %1 页、%2 个皮肤，总计 %3 张图片。</translation>
    </message>
    <message>
        <source>The pages and skins have more than the limit of %1 million pixels.</source>
        <translation>页面和皮肤合计超出 %1 百万像素的上限。</translation>
    </message>
    <message>
        <source>a polygon of %1</source>
        <translation>顶点为 %1 的多边形</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>方位</translation>
    </message>
    <message>
        <source>next clip</source>
        <translation>下一个动画</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>art changed in %1</source>
        <translation>%1 的图像已改变</translation>
    </message>
    <message>
        <source>skin %1</source>
        <translation>皮肤 %1</translation>
    </message>
    <message>
        <source>character %1</source>
        <translation>角色 %1</translation>
    </message>
    <message>
        <source>page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>There is no clip or action named “%1”.</source>
        <translation>没有名为“%1”的动画或动作。</translation>
    </message>
    <message>
        <source>“%1” is timed differently from “%2”, so the action depends on where it faces.</source>
        <translation>“%1”的节奏与“%2”不同，因此该动作会因朝向而异。</translation>
    </message>
    <message>
        <source>Time it like “%1”</source>
        <translation>使用“%1”的节奏</translation>
    </message>
    <message>
        <source>“%1” names both an action and a clip.</source>
        <translation>“%1”既是动作名，又是动画名。</translation>
    </message>
    <message>
        <source>“%1” lacks sides that the character&apos;s other actions have: %2.</source>
        <translation>“%1”缺少该角色其他动作都有的朝向：%2。</translation>
    </message>
    <message>
        <source>“%1” has the heading of “%2”, so its action never shows it.</source>
        <translation>“%1”的方位与“%2”相同，因此其动作永远不会显示它。</translation>
    </message>
    <message>
        <source>The character “%1” has no clips, or is stated twice, so this has no effect.</source>
        <translation>角色“%1”没有动画，或被声明了两次，因此这不起作用。</translation>
    </message>
    <message>
        <source>%1 regions are in no clip, though others of their series are.</source>
        <translation>有 %1 个区域未被任何动画使用，而同系列的其他区域已被使用。</translation>
    </message>
    <message>
        <source>%1 regions are duplicates of others.</source>
        <translation>有 %1 个区域与其他区域重复。</translation>
    </message>
    <message>
        <source>The edges of %1 regions cut through art.</source>
        <translation>有 %1 个区域的边缘切到了图像。</translation>
    </message>
    <message>
        <source>%1 frames jump against those on either side.</source>
        <translation>有 %1 帧相对前后帧发生跳动。</translation>
    </message>
    <message>
        <source>%1 frames lack the body box that their neighbours have.</source>
        <translation>有 %1 帧缺少相邻帧都有的 body 判定框。</translation>
    </message>
    <message>
        <source>%1 hints like this: %2</source>
        <translation>%1 条类似提示：%2</translation>
    </message>
    <message>
        <source>Delete %1 regions</source>
        <translation>删除 %1 个区域</translation>
    </message>
    <message>
        <source>Fix them all</source>
        <translation>全部修复</translation>
    </message>
    <message>
        <source>Fix %1 of them</source>
        <translation>修复其中 %1 项</translation>
    </message>
    <message>
        <source>A skin has no name, so it cannot be worn.</source>
        <translation>有皮肤没有名称，因此无法穿戴。</translation>
    </message>
    <message>
        <source>An earlier skin is also named “%1”.</source>
        <translation>前面已有名为“%1”的皮肤。</translation>
    </message>
    <message>
        <source>The skin “%1” has %2 pages, and the atlas has %3.</source>
        <translation>皮肤“%1”有 %2 页，而图集有 %3 页。</translation>
    </message>
    <message>
        <source>There is no skin “%1”.</source>
        <translation>没有皮肤“%1”。</translation>
    </message>
    <message>
        <source>“%1” of the skin “%2” is %3, but its page “%4” is %5.</source>
        <translation>皮肤“%2”的“%1”尺寸是 %3，但对应页面“%4”是 %5。</translation>
    </message>
    <message>
        <source>The region “%1” is on page %2, but the last page is %3.</source>
        <translation>区域“%1”在第 %2 页，但最后一页是第 %3 页。</translation>
    </message>
    <message>
        <source>A polygon must be convex, with 3 to 16 points such as 4,12.</source>
        <translation>多边形须为凸多边形，有 3 到 16 个顶点，写法如 4,12。</translation>
    </message>
    <message>
        <source>The driver failed.</source>
        <translation>驱动程序运行失败。</translation>
    </message>
    <message>
        <source>The editor gives:
%1
The driver gave:
%2</source>
        <translation>编辑器的结果：
%1
驱动程序的结果：
%2</translation>
    </message>
    <message>
        <source>Draw a shape on one frame first, and Track carries it to the others.</source>
        <translation>请先在一帧上绘制形状，“跟踪”会把它带到其他帧。</translation>
    </message>
    <message>
        <source>Every other frame has its own “%1”. Delete those that should follow this one.</source>
        <translation>其他各帧都有自己的“%1”。请删除那些应跟随此帧的。</translation>
    </message>
    <message>
        <source>In-betweens need “%1” on two frames, with other frames between them.</source>
        <translation>补间需要两帧上都有“%1”，且两帧之间还有其他帧。</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>换色</translation>
    </message>
    <message>
        <source>Merge the Two Sides</source>
        <translation>合并双方的更改</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>skins</source>
        <translation>皮肤</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>No selected clip has an opposite side that is drawn.</source>
        <translation>所选动画都没有已绘制的相反朝向。</translation>
    </message>
    <message>
        <source>This needs version 2 of the file format, which would give a meaning to the %1 on line %2. Rename or remove that in the file first.</source>
        <translation>这需要文件格式版本 2，而该版本会赋予第 %2 行的 %1 特定含义。请先在文件中将其重命名或删除。</translation>
    </message>
    <message>
        <source>The file has conflict markers, from a merge that was not finished.</source>
        <translation>文件中有未完成的合并留下的冲突标记。</translation>
    </message>
    <message>
        <source>Play JSON (Spritepeg&apos;s runtimes)</source>
        <translation>播放用 JSON（Spritepeg 运行库）</translation>
    </message>
    <message>
        <source>This is play JSON, which only games read. Open the atlas that it was exported from.</source>
        <translation>这是播放用 JSON，仅供游戏读取。请打开导出它的图集。</translation>
    </message>
    <message>
        <source>It has several pages, so load it with Phaser&apos;s multiatlas().</source>
        <translation>它有多页，请用 Phaser 的 multiatlas() 加载。</translation>
    </message>
    <message>
        <source>It has several pages. In PixiJS, make sprites with fromFrames() and the names in data.animations. For Phaser, export a JSON array.</source>
        <translation>它有多页。在 PixiJS 中，请用 fromFrames() 和 data.animations 中的名称创建精灵。用于 Phaser 时，请导出为 JSON array。</translation>
    </message>
    <message>
        <source>A sheet of the skin “%1” is missing.</source>
        <translation>找不到皮肤“%1”的某张精灵表。</translation>
    </message>
    <message>
        <source>There are more elements than the limit of 10,000,000.</source>
        <translation>元素数量超出上限 10,000,000。</translation>
    </message>
    <message>
        <source>%1, for any engine</source>
        <translation>%1（适用于任何引擎）</translation>
    </message>
    <message>
        <source>Source of the %1 package</source>
        <translation>%1 包的源代码</translation>
    </message>
    <message>
        <source>The format has no skins, so it gets the base art. Choose an outfit, or one atlas for each skin.</source>
        <translation>该格式不支持皮肤，因此使用基础图像。请选择装扮，或为每个皮肤导出一个图集。</translation>
    </message>
    <message>
        <source>shapes other than boxes</source>
        <translation>判定框以外的形状</translation>
    </message>
    <message>
        <source>actions and combos</source>
        <translation>动作和连招</translation>
    </message>
    <message>
        <source>The skins are: %1.</source>
        <translation>现有皮肤：%1。</translation>
    </message>
    <message>
        <source>Page %1 of the skin “%2” is missing, or of the wrong size.</source>
        <translation>皮肤“%2”的第 %1 页缺失，或尺寸不对。</translation>
    </message>
    <message>
        <source>A sprite of %1×%2 does not fit on a page of %3×%3.</source>
        <translation>%1×%2 的精灵放不进 %3×%3 的页面。</translation>
    </message>
    <message>
        <source>its delay is not a whole number of ticks</source>
        <translation>时长不是整数个逻辑帧</translation>
    </message>
    <message>
        <source>Its last build was cut off.</source>
        <translation>上次构建被中断。</translation>
    </message>
    <message>
        <source>Its atlas is stale.</source>
        <translation>其图集已过期。</translation>
    </message>
    <message>
        <source>It has not been built.</source>
        <translation>尚未构建。</translation>
    </message>
    <message>
        <source>Its sheet has to be laid out again.</source>
        <translation>其精灵表需要重新排布。</translation>
    </message>
    <message>
        <source>%1 differs from the atlas.</source>
        <translation>%1 与图集不一致。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>comments or layout</source>
        <translation>注释或排版</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>%1 takes text or a number.</source>
        <translation>%1 须为文本或数字。</translation>
    </message>
    <message>
        <source>“%1” is ignored. Did you mean “%2”?</source>
        <translation>“%1”会被忽略。是想写“%2”吗？</translation>
    </message>
    <message>
        <source>Name the output&apos;s format with %1: %2.</source>
        <translation>请用 %1 指定输出格式：%2。</translation>
    </message>
    <message>
        <source>%1 needs a clip for each row or column.</source>
        <translation>%1 需要每行或每列各生成一个动画。</translation>
    </message>
    <message>
        <source>%1 takes keys in braces.</source>
        <translation>%1 须为花括号括起的键。</translation>
    </message>
    <message>
        <source>%1 takes a list in brackets.</source>
        <translation>%1 须为方括号括起的列表。</translation>
    </message>
    <message>
        <source>The JSON is not well-formed: %1</source>
        <translation>JSON 格式不正确：%1</translation>
    </message>
    <message>
        <source>%1 is newer than this Spritepeg reads. Update Spritepeg.</source>
        <translation>%1 太新，此 Spritepeg 无法读取。请更新 Spritepeg。</translation>
    </message>
    <message>
        <source>“%1” is listed twice.</source>
        <translation>“%1”列出了两次。</translation>
    </message>
    <message>
        <source>%1 is outside the project, so it is not written.</source>
        <translation>%1 在项目之外，因此不会写入。</translation>
    </message>
    <message>
        <source>This record is damaged. Restore it, or delete it to start a new one.</source>
        <translation>此记录已损坏。请恢复它，或将其删除以重新记录。</translation>
    </message>
    <message>
        <source>The art of “%1” was changed here and in its source. Yours was kept.</source>
        <translation>“%1”的图像在此处和来源中都已更改。已保留你的修改。</translation>
    </message>
    <message>
        <source>This art has neither the atlas&apos;s layout nor the names of its clips or regions.</source>
        <translation>此图像既不符合图集的布局，也不符合其动画或区域的名称。</translation>
    </message>
    <message>
        <source>These belong to no clip or region: %1.</source>
        <translation>这些不属于任何动画或区域：%1。</translation>
    </message>
    <message>
        <source>“%1” has no art for these regions, so it is clear there: %2.</source>
        <translation>“%1”没有这些区域的图像，因此这些地方是透明的：%2。</translation>
    </message>
    <message>
        <source>“%1” has no art for these regions, so they show the base art: %2.</source>
        <translation>“%1”没有这些区域的图像，因此它们显示基础图像：%2。</translation>
    </message>
    <message>
        <source>There are no layers to add.</source>
        <translation>没有可添加的图层。</translation>
    </message>
    <message>
        <source>%1 on hit</source>
        <translation>%1（命中时）</translation>
    </message>
    <message>
        <source>“%1” takes %2.</source>
        <translation>“%1”的参数须为：%2。</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>毫秒数</translation>
    </message>
    <message>
        <source>A line is a step&apos;s number, and then one of these: %1.</source>
        <translation>每行先写步骤编号，再写以下之一：%1。</translation>
    </message>
    <message>
        <source>%2 blocks %3 of %1</source>
        <translation>%2 格挡了 %1 的 %3</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>The figure, without effects</source>
        <translation>角色本体（不含特效）</translation>
    </message>
    <message>
        <source>Only the effect, such as a slash</source>
        <translation>仅特效（如刀光）</translation>
    </message>
    <message>
        <source>Polygons</source>
        <translation>多边形数</translation>
    </message>
    <message>
        <source>None: one box</source>
        <translation>无：单个判定框</translation>
    </message>
    <message>
        <source>Polygons: %1</source>
        <translation>多边形：%1</translation>
    </message>
    <message>
        <source>Boxes: %1</source>
        <translation>判定框：%1</translation>
    </message>
    <message>
        <source>Runtime: %1</source>
        <translation>运行库：%1</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>方位</translation>
    </message>
    <message>
        <source>As it is drawn</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>Outfit</source>
        <translation>装扮</translation>
    </message>
    <message>
        <source>Also one for each skin</source>
        <translation>每个皮肤也各导出一份</translation>
    </message>
    <message>
        <source>Cancel Window</source>
        <translation>取消区间</translation>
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
        <translation>仅在命中后</translation>
    </message>
    <message>
        <source>While the selected frames show, asking for that move cuts this clip short. Drag the ends of the bar to change when.</source>
        <translation>在所选帧显示期间请求该招式，会中断此动画。拖动横条两端可调整时机。</translation>
    </message>
    <message>
        <source>Group Sides into Actions</source>
        <translation>将各朝向组合为动作</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>The game then plays an action by one name, and gets the side for where the sprite looks. A missing left or right is mirrored.</source>
        <translation>之后游戏只需用一个名称播放动作，就会得到与精灵朝向相符的动画。缺少左或右时会用镜像补上。</translation>
    </message>
    <message>
        <source>Frame Data</source>
        <translation>帧数据</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Startup</source>
        <translation>前摇</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>持续</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>后摇</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>攻击距离</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>On hit</source>
        <translation>命中时</translation>
    </message>
    <message>
        <source>Cancels into</source>
        <translation>取消可接</translation>
    </message>
    <message>
        <source>In ticks and pixels. On hit is how much sooner the attacker can act than a target that is stunned for the hit shape&apos;s hitStun property, in milliseconds.</source>
        <translation>单位为逻辑帧和像素。“命中时”表示攻击方能比目标早多久行动；目标的硬直时长取自 hit 形状的 hitStun 属性（毫秒）。</translation>
    </message>
    <message>
        <source>Use more pages when that is full</source>
        <translation>放不下时使用更多页面</translation>
    </message>
    <message>
        <source>Give a maximum size for the pages.</source>
        <translation>请指定页面的最大尺寸。</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>页数：%1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search Results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>Type the name of a command or a clip</source>
        <translation>输入命令或动画的名称</translation>
    </message>
    <message>
        <source>No command or clip has such a name.</source>
        <translation>没有这个名称的命令或动画。</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>The clip that follows</source>
        <translation>接着播放的动画</translation>
    </message>
    <message>
        <source>Side of</source>
        <translation>所属动作</translation>
    </message>
    <message>
        <source>The character&apos;s art faces</source>
        <translation>角色的图像朝向</translation>
    </message>
    <message>
        <source>As the atlas&apos;s</source>
        <translation>与图集相同</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>输入缓冲</translation>
    </message>
    <message>
        <source>How long a key that comes too early waits for a cancel, or for the clip to end</source>
        <translation>过早按下的按键等待取消区间或动画结束的时长</translation>
    </message>
    <message>
        <source>The clip</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>The character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>%1 boxes</source>
        <translation>%1 个判定框</translation>
    </message>
    <message>
        <source>%1 circles</source>
        <translation>%1 个圆</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 个挂点</translation>
    </message>
    <message>
        <source>%1 polygons</source>
        <translation>%1 个多边形</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>罗盘</translation>
    </message>
    <message>
        <source>Turn the action. A hollow arrow is a mirrored side, and the middle shows all.</source>
        <translation>转动动作的朝向。空心箭头是镜像得到的朝向，单击中心可显示全部。</translation>
    </message>
    <message>
        <source>Show All Sides</source>
        <translation>显示所有朝向</translation>
    </message>
    <message>
        <source>Turn Clockwise</source>
        <translation>顺时针转向</translation>
    </message>
    <message>
        <source>Turn Anticlockwise</source>
        <translation>逆时针转向</translation>
    </message>
    <message>
        <source>Draw Polygon</source>
        <translation>绘制多边形</translation>
    </message>
    <message>
        <source>Move the Art</source>
        <translation>移动图像</translation>
    </message>
    <message>
        <source>On clip</source>
        <translation>加到动画</translation>
    </message>
    <message>
        <source>On character</source>
        <translation>加到角色</translation>
    </message>
    <message>
        <source>Draw “%1” Next</source>
        <translation>接下来绘制“%1”</translation>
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
        <translation>恢复</translation>
    </message>
    <message>
        <source>Dismiss all</source>
        <translation>全部忽略</translation>
    </message>
    <message>
        <source>Stop giving this kind of hint for this atlas</source>
        <translation>不再对此图集给出这类提示</translation>
    </message>
    <message>
        <source>Stop giving this hint</source>
        <translation>不再给出此提示</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Atlases</source>
        <translation>图集</translation>
    </message>
    <message>
        <source>The defaults</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Keep in a Project</source>
        <translation>纳入项目</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>纳入</translation>
    </message>
    <message>
        <source>Exports</source>
        <translation>导出项</translation>
    </message>
    <message>
        <source>Project folder</source>
        <translation>项目文件夹</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>打包方式</translation>
    </message>
    <message>
        <source>Update the exports at each save</source>
        <translation>每次保存时更新导出项</translation>
    </message>
    <message>
        <source>The folder must hold the atlas and its exports.</source>
        <translation>该文件夹须包含图集及其导出项。</translation>
    </message>
    <message>
        <source>Some art is outside the folder, so others may lack it.</source>
        <translation>部分图像在该文件夹之外，其他人可能没有这些图像。</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>The sound %1 is missing, or cannot be read.</source>
        <translation>找不到或无法读取音效 %1。</translation>
    </message>
    <message>
        <source>%1 is not a WAV file.</source>
        <translation>%1 不是 WAV 文件。</translation>
    </message>
    <message>
        <source>Sounds need one of the programs pw-play, paplay and aplay, and none is installed.</source>
        <translation>播放音效需要 pw-play、paplay 或 aplay 程序之一，但均未安装。</translation>
    </message>
    <message>
        <source>The system could not play %1.</source>
        <translation>系统无法播放 %1。</translation>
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
        <translation>无音效</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>试听</translation>
    </message>
    <message>
        <source>This atlas has no events yet. Select a frame, and use Clip &gt; Set Frame Events.</source>
        <translation>此图集还没有事件。请选择一帧，然后使用“动画 &gt; 设置帧事件”。</translation>
    </message>
    <message>
        <source>Each event can play a WAV file in the preview. The sounds are not part of the atlas, and the game does not get them.</source>
        <translation>每个事件都可在预览中播放一个 WAV 文件。音效不属于图集，也不会带入游戏。</translation>
    </message>
    <message>
        <source>Sound for “%1”</source>
        <translation>“%1”的音效</translation>
    </message>
    <message>
        <source>WAV sounds</source>
        <translation>WAV 音效</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（缺失）</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>玩家 2</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>格挡</translation>
    </message>
    <message>
        <source>Fights back</source>
        <translation>反击</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>下落</translation>
    </message>
    <message>
        <source>Prop %1</source>
        <translation>道具 %1</translation>
    </message>
    <message>
        <source>Clip of the prop</source>
        <translation>道具的动画</translation>
    </message>
    <message>
        <source>Sent by</source>
        <translation>发射事件</translation>
    </message>
    <message>
        <source>No event: it is held</source>
        <translation>无事件：保持手持</translation>
    </message>
    <message>
        <source>Speed of the prop</source>
        <translation>道具速度</translation>
    </message>
    <message>
        <source>Remove Prop</source>
        <translation>删除道具</translation>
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
        <translation>添加道具</translation>
    </message>
    <message>
        <source>The last ten seconds</source>
        <translation>最近十秒</translation>
    </message>
    <message>
        <source>Step Back One Tick</source>
        <translation>后退一个逻辑帧</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>%1 连击</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>None: it replaces the base art</source>
        <translation>无：替换基础图像</translation>
    </message>
    <message>
        <source>A sprite wears one skin of each layer. A higher order is drawn in front, and one below 0 behind the base art.</source>
        <translation>精灵在每个图层穿戴一个皮肤。顺序越大越靠前，小于 0 则绘制在基础图像后面。</translation>
    </message>
    <message>
        <source>Add Skins</source>
        <translation>添加皮肤</translation>
    </message>
    <message>
        <source>Skins</source>
        <translation>皮肤</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>Skins: %1</source>
        <translation>皮肤：%1</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>皮肤</translation>
    </message>
    <message>
        <source>Made from</source>
        <translation>基于</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Select colours here, or click them on the art. With none selected, the hue turns them all.</source>
        <translation>在此选择颜色，或在图像上单击颜色。未选择时，色相会作用于所有颜色。</translation>
    </message>
    <message>
        <source>Colours replaced: %1</source>
        <translation>已替换的颜色：%1</translation>
    </message>
    <message>
        <source>Wardrobe</source>
        <translation>衣橱</translation>
    </message>
    <message>
        <source>There are no clips to align.</source>
        <translation>没有可对齐的动画。</translation>
    </message>
    <message>
        <source>Sets the origins so that the art holds still.</source>
        <translation>设置原点，使图像不再抖动。</translation>
    </message>
    <message>
        <source>Only this clip. May be repeated.</source>
        <translation>仅限此动画。可重复指定。</translation>
    </message>
    <message>
        <source>Writes the frame data of every attack as CSV.</source>
        <translation>将所有攻击的帧数据写为 CSV。</translation>
    </message>
    <message>
        <source>Only this character&apos;s.</source>
        <translation>仅限此角色。</translation>
    </message>
    <message>
        <source>There is no %1 in this folder or above it.</source>
        <translation>此文件夹及其上级文件夹中都没有 %1。</translation>
    </message>
    <message>
        <source>Cancelled. What was built is listed above.</source>
        <translation>已取消。已构建的内容列在上方。</translation>
    </message>
    <message>
        <source>Brings a project&apos;s atlases and exports up to date.</source>
        <translation>将项目的图集和导出项更新到最新。</translation>
    </message>
    <message>
        <source>Write nothing, and say what is stale.</source>
        <translation>不写入任何内容，只列出已过期的项。</translation>
    </message>
    <message>
        <source>%1 (And %2 more like it, which --json lists.)</source>
        <translation>%1（另有 %2 条类似的，--json 可列出。）</translation>
    </message>
    <message>
        <source>Set the origins.</source>
        <translation>设置原点。</translation>
    </message>
    <message>
        <source>Wear this skin. May be repeated.</source>
        <translation>穿戴此皮肤。可重复指定。</translation>
    </message>
    <message>
        <source>Steps that agree: %1</source>
        <translation>一致的步数：%1</translation>
    </message>
    <message>
        <source>Tests a runtime against the editor&apos;s player.</source>
        <translation>对照编辑器的播放器测试运行库。</translation>
    </message>
    <message>
        <source>How many random atlases to play.</source>
        <translation>要播放的随机图集数量。</translation>
    </message>
    <message>
        <source>Also write an atlas for each skin.</source>
        <translation>同时为每个皮肤写入一个图集。</translation>
    </message>
    <message>
        <source>Leave another tool&apos;s pages as they are.</source>
        <translation>保持其他工具的页面不变。</translation>
    </message>
    <message>
        <source>Name a sheet for each of the atlas&apos;s %1 pages.</source>
        <translation>图集有 %1 页，请为每页指定一张精灵表。</translation>
    </message>
    <message>
        <source>Ours was kept. Run build to bring it up to date.</source>
        <translation>已保留我方版本。请运行 build 将其更新。</translation>
    </message>
    <message>
        <source>Both sides changed the sheet. Run build to bring their art together.</source>
        <translation>双方都更改了精灵表。请运行 build 合并双方的图像。</translation>
    </message>
    <message>
        <source>Merges two versions of an atlas by meaning.</source>
        <translation>按语义合并图集的两个版本。</translation>
    </message>
    <message>
        <source>Where the file lies in Git&apos;s working tree.</source>
        <translation>文件在 Git 工作区中的位置。</translation>
    </message>
    <message>
        <source>Use as many pages of that size as it takes.</source>
        <translation>按需使用多个该尺寸的页面。</translation>
    </message>
    <message>
        <source>Group clips into actions, by the directions in their names.</source>
        <translation>按名称中的方向将动画组合为动作。</translation>
    </message>
    <message>
        <source>Where the sprite looks, such as left or up-right.</source>
        <translation>精灵的朝向，如 left 或 up-right。</translation>
    </message>
    <message>
        <source>Writes the code that plays an atlas in a game.</source>
        <translation>生成在游戏中播放图集的代码。</translation>
    </message>
    <message>
        <source>The engine, language or package; monogame by default.</source>
        <translation>引擎、语言或包；默认为 monogame。</translation>
    </message>
    <message>
        <source>A file of commands, such as “12 request hero/kick”.</source>
        <translation>命令文件，内容如“12 request hero/kick”。</translation>
    </message>
    <message>
        <source>No frame of “%1” has a shape of the kind “%2”.</source>
        <translation>“%1”中没有任何帧含有“%2”类型的形状。</translation>
    </message>
    <message>
        <source>In-betweens need “%1” on two frames of “%2”.</source>
        <translation>补间需要“%2”中有两帧含有“%1”。</translation>
    </message>
    <message>
        <source>The place of “%1” in frame %2 of “%3” is a guess.</source>
        <translation>“%1”在“%3”第 %2 帧中的位置只是猜测。</translation>
    </message>
    <message>
        <source>Carries shapes through a clip, following the art.</source>
        <translation>跟随图像，将形状带到整个动画。</translation>
    </message>
    <message>
        <source>The kind of shape, such as hurt.</source>
        <translation>形状的类型，如 hurt。</translation>
    </message>
    <message>
        <source>Interpolate between the frames that have it, ignoring the art.</source>
        <translation>忽略图像，在含有该形状的帧之间插值。</translation>
    </message>
    <message>
        <source>Select the Whole Character</source>
        <translation>选择整个角色</translation>
    </message>
    <message>
        <source>Runtime for a Game…</source>
        <translation>游戏用运行库…</translation>
    </message>
    <message>
        <source>Open the Top-down Example</source>
        <translation>打开俯视角示例</translation>
    </message>
    <message>
        <source>The project lists no atlases.</source>
        <translation>项目中未列出任何图集。</translation>
    </message>
    <message>
        <source>Add as Skins</source>
        <translation>添加为皮肤</translation>
    </message>
    <message>
        <source>Find a Command or Clip…</source>
        <translation>查找命令或动画…</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>No names tell their directions. Select the sides of one action first.</source>
        <translation>没有名称能表明方向。请先选择同一动作的各个朝向。</translation>
    </message>
    <message>
        <source>Some clips are named for directions. As actions, they would turn with the actor.</source>
        <translation>有些动画以方向命名。组合为动作后，它们会随角色转向。</translation>
    </message>
    <message>
        <source>%1 clips were grouped into actions, by the directions in their names. The compass turns them.</source>
        <translation>已按名称中的方向将 %1 个动画组合为动作。可用罗盘转向。</translation>
    </message>
    <message>
        <source>Add a Cancel Window…</source>
        <translation>添加取消区间…</translation>
    </message>
    <message>
        <source>Frame Data…</source>
        <translation>帧数据…</translation>
    </message>
    <message>
        <source>Group Sides into Actions…</source>
        <translation>将各朝向组合为动作…</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>取消组合</translation>
    </message>
    <message>
        <source>Copy Shapes to the Opposite Side</source>
        <translation>将形状复制到相反朝向</translation>
    </message>
    <message>
        <source>Time All Sides Together</source>
        <translation>同步所有朝向的节奏</translation>
    </message>
    <message>
        <source>Keep in a Project…</source>
        <translation>纳入项目…</translation>
    </message>
    <message>
        <source>The project does not have this export yet.</source>
        <translation>项目中还没有此导出项。</translation>
    </message>
    <message>
        <source>Only this computer knows how this atlas is made. A project file lets anyone build it again.</source>
        <translation>只有这台电脑知道此图集是如何生成的。有了项目文件，任何人都能重新构建它。</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Atlases built: %1 of %2</source>
        <translation>已构建的图集：%1 / %2</translation>
    </message>
    <message>
        <source>Build the Project</source>
        <translation>构建项目</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Frames tracked: %1. Unsure: %2. %3 goes to the next of those.</source>
        <translation>已跟踪的帧：%1。不确定：%2。按 %3 转到下一个不确定的帧。</translation>
    </message>
    <message>
        <source>Frames tracked: %1.</source>
        <translation>已跟踪的帧：%1。</translation>
    </message>
    <message>
        <source>Track Through the Frames</source>
        <translation>逐帧跟踪</translation>
    </message>
    <message>
        <source>Add In-betweens</source>
        <translation>添加补间</translation>
    </message>
    <message>
        <source>Go to the Next Unsure Frame</source>
        <translation>转到下一个不确定的帧</translation>
    </message>
    <message>
        <source>Align the Frames</source>
        <translation>对齐各帧</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Previous Page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Change Skin</source>
        <translation>更改皮肤</translation>
    </message>
    <message>
        <source>Add Skins…</source>
        <translation>添加皮肤…</translation>
    </message>
    <message>
        <source>Add a Skin from a Folder…</source>
        <translation>从文件夹添加皮肤…</translation>
    </message>
    <message>
        <source>Recolour…</source>
        <translation>换色…</translation>
    </message>
    <message>
        <source>Edit Skin…</source>
        <translation>编辑皮肤…</translation>
    </message>
    <message>
        <source>Delete Skins</source>
        <translation>删除皮肤</translation>
    </message>
    <message>
        <source>Mute Event Sounds</source>
        <translation>将事件音效静音</translation>
    </message>
    <message>
        <source>Event Sounds…</source>
        <translation>事件音效…</translation>
    </message>
    <message>
        <source>Drag a frame to reorder, or its edge to retime  •  Click a bar to edit its shape on all its frames, or double-click for one</source>
        <translation>拖动帧以排序，拖动其边缘以调整时长  •  单击横条可在其所有帧上编辑形状，双击则只编辑一帧</translation>
    </message>
    <message>
        <source>Enter applies the fix  •  Delete dismisses a hint  •  Right opens a group</source>
        <translation>Enter 应用修复  •  Delete 忽略提示  •  → 展开分组</translation>
    </message>
    <message>
        <source>Keep the Pages</source>
        <translation>保留分页</translation>
    </message>
    <message>
        <source>Its %1 pages were joined into one sheet.</source>
        <translation>其 %1 页已合并为一张精灵表。</translation>
    </message>
    <message>
        <source>Bring Back Dismissed Hints</source>
        <translation>恢复已忽略的提示</translation>
    </message>
    <message>
        <source>“%1” has a hit shape on some sides, but not on these: %2.</source>
        <translation>“%1”的部分朝向有 hit 形状，但这些朝向没有：%2。</translation>
    </message>
    <message>
        <source>These skins were redrawn in the new layout: %1. If they had it already, use --keep-skins.</source>
        <translation>这些皮肤已按新布局重绘：%1。如果它们已是该布局，请使用 --keep-skins。</translation>
    </message>
    <message>
        <source>Leave the skins&apos; sheets as they are.</source>
        <translation>保持各皮肤的精灵表不变。</translation>
    </message>
    <message>
        <source>Both sides changed the sheet, and no project has its sources. Check out all three versions with their sheets, and run merge on those.</source>
        <translation>双方都更改了精灵表，且没有项目包含其来源。请连同精灵表检出全部三个版本，并对它们运行 merge。</translation>
    </message>
    <message>
        <source>Attacks, hurts and deaths play once.</source>
        <translation>攻击、受伤和死亡只播放一次。</translation>
    </message>
    <message>
        <source>“%1” starts to hit later than “%2”, so the action depends on where it faces.</source>
        <translation>“%1”的攻击判定比“%2”出现得晚，因此该动作会因朝向而异。</translation>
    </message>
    <message>
        <source>The skin “%1”</source>
        <translation>皮肤“%1”</translation>
    </message>
    <message>
        <source>No effect was found. Fit to something else, or draw the box.</source>
        <translation>未找到特效。请贴合其他对象，或手动绘制。</translation>
    </message>
    <message>
        <source>Add a property</source>
        <translation>添加属性</translation>
    </message>
    <message>
        <source>Commit the atlas, spritepeg.json and the .spritepeg folder, and anyone can bring it up to date. Art that you add and the way that you pack are noted at each save.</source>
        <translation>提交图集、spritepeg.json 和 .spritepeg 文件夹后，任何人都能将其更新到最新。你添加的图像和打包方式会在每次保存时记录下来。</translation>
    </message>
    <message>
        <source>Some art in %1 lies outside its frames. Change the picture&apos;s size, and it is cut again.</source>
        <translation>%1 中有图像位于帧之外。更改图片尺寸后会重新切分。</translation>
    </message>
</context>
</TS>
