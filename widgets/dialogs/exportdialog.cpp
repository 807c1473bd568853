#include "widgets/dialogs/exportdialog.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/formats.h"
#include "core/formats/json/playjson.h"
#include "core/formats/reading/errors.h"
#include "core/formats/runtime.h"
#include "core/playback/actions.h"
#include "widgets/common/icons.h"
#include "widgets/dialogs/tables.h"
#include "widgets/problems/problemspanel.h"
#include "widgets/wardrobe/outfitbutton.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace peg {

namespace {

/// What the Replace button agrees to: the files as they are now. Throws a Refusal for one that no
/// export may replace.
Permission permissionToReplace(const OutputFiles &files, const QStringList &kept)
{
    Permission permission;
    permission.protect(kept);
    for (const OutputFile &file : files) {
        try {
            permission.require(file, versionOnDisk(file.path));
        } catch (const Refusal &refusal) {
            if (refusal.reason == Refusal::Forbidden)
                throw;
            permission.allow(file.path, refusal.found);
        }
    }
    return permission;
}

} // namespace

ExportDialog::ExportDialog(QWidget *parent, Asset asset, QStringList kept, const ExportJob &job,
                           QString stem)
    : FormDialog(parent, Tr::tr("Export"), Tr::tr("Export")), m_asset(std::move(asset)),
      m_kept(std::move(kept)), m_stem(std::move(stem)), m_job(job), m_outfit(job.outfit),
      m_eachSkin(job.eachSkin), m_notes(makeNoteList(Tr::tr("What will be written"))),
      m_planner(120, [this] { return prepare(); })
{
    QStringList labels;
    const auto offer = [&](ExportJob::Kind kind, const QString &format, const QString &label) {
        if (kind == job.kind &&
            format == (kind == ExportJob::Runtime ? runtimeTarget(job.format).id : job.format))
            m_target = int(m_targets.size());
        m_targets.append({kind, format});
        labels.append(label);
    };
    for (const Format &format : formats()) {
        if (format.write && format.id != atlasFormat)
            offer(ExportJob::WholeAtlas, format.id, format.name);
    }
    for (const QString &suffix : renderSuffixes())
        offer(ExportJob::ClipPicture, suffix,
              suffix == u"png" ? Tr::tr("One clip as a PNG strip")
                               : Tr::tr("One clip as animated %1").arg(suffix.toUpper()));
    for (const RuntimeTarget &runtime : runtimeTargets())
        offer(ExportJob::Runtime, runtime.id, Tr::tr("Runtime: %1").arg(runtime.name));
    m_job.kind = m_targets[m_target].kind;
    m_job.format = m_targets[m_target].format;

    m_job.name = QFileInfo(m_stem).fileName();

    QStringList clips;
    for (const Animation &clip : m_asset.atlas.clips)
        clips.append(clip.name);
    m_clip = std::max(0, int(clips.indexOf(job.clip)));
    m_job.clip = clips.value(m_clip);
    m_typedPath = QDir::toNativeSeparators(
        job.path.isEmpty() ? suggestedPath(QFileInfo(m_stem).dir()) : job.path);

    QComboBox *target = choice(Tr::tr("Format"), m_target, labels);
    target->setMaxVisibleItems(24);
    addRow(target);
    m_rowKinds = {
        {addRow(choice(Tr::tr("Clip"), m_clip, clips)), ExportJob::ClipPicture},
        {addRow(number(Tr::tr("Scale"), m_job.render.scale, 1, 64)), ExportJob::ClipPicture},
        {addRow(flag(Tr::tr("Draw shapes"), m_job.render.shapes)), ExportJob::ClipPicture},
        {addRow(flag(Tr::tr("Write constants for the atlas's names"), m_job.constants)),
         ExportJob::Runtime}};
    if (!actionsOf(m_asset.atlas).isEmpty())
        addHeadingRow();
    addPictureRows();
    if (!m_asset.atlas.skins.isEmpty())
        addOutfitRow();
    auto *choose = new QPushButton(Tr::tr("Browse…"));
    connect(choose, &QPushButton::clicked, this, &ExportDialog::browse);
    addRow(Tr::tr("Destination"), {text(Tr::tr("Destination"), m_typedPath), choose});
    form().addRow(m_notes);
    resize(660, 520);
    ExportDialog::fieldChanged();
}

void ExportDialog::addPictureRows()
{
    RenderOptions &render = m_job.render;
    if (render.plays)
        m_picture.looping = *render.plays == 0 ? ForEver : Counted;
    m_picture.plays = std::max(1, render.plays.value_or(1));
    m_picture.background = render.background ? formatColor(*render.background) : QString();
    const QRect area = render.area.isEmpty() ? QRect(0, 0, 32, 32) : render.area;
    m_picture.area = {area.x(), area.y(), area.width(), area.height()};

    QComboBox *looping =
        choice(Tr::tr("Loop"), m_picture.looping,
               {Tr::tr("As the clip does"), Tr::tr("For ever"), Tr::tr("A number of times")});
    m_plays = number(Tr::tr("Times"), m_picture.plays, 1, RenderOptions::mostPlays);
    m_loopRow = addRow(Tr::tr("Loop"), {looping, m_plays});
    QLineEdit *background = text(Tr::tr("Background"), m_picture.background);
    background->setPlaceholderText(Tr::tr("None, or #rrggbb"));
    m_rowKinds.insert(addRow(background), ExportJob::ClipPicture);
    const QStringList crops{Tr::tr("Whole canvas"), Tr::tr("Only the art"), Tr::tr("An area")};
    m_rowKinds.insert(addRow(choice(Tr::tr("Crop"), render.crop, crops)), ExportJob::ClipPicture);
    constexpr int most = limits::sheetSide;
    m_areaRow = addRow(Tr::tr("X, Y, width, height"),
                       {number("X", m_picture.area[0], -most, most),
                        number("Y", m_picture.area[1], -most, most),
                        number(Tr::tr("Width"), m_picture.area[2], 1, most),
                        number(Tr::tr("Height"), m_picture.area[3], 1, most)});
}

void ExportDialog::addHeadingRow()
{
    QComboBox *heading =
        makeCombo(Tr::tr("Heading"), QStringList{Tr::tr("As it is drawn")} + headingNames());
    heading->setCurrentIndex(m_job.render.heading ? int(*m_job.render.heading) + 1 : 0);
    connect(heading, &QComboBox::activated, this, [this](int index) {
        m_job.render.heading = index ? std::optional(Heading(index - 1)) : std::nullopt;
        fieldChanged();
    });
    m_rowKinds.insert(addRow(heading), ExportJob::ClipPicture);
}

void ExportDialog::addOutfitRow()
{
    auto *outfit = new OutfitButton;
    outfit->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    outfit->present(m_asset.atlas, m_job.outfit);
    connect(outfit, &OutfitButton::chosen, this, [this](const Outfit &chosen) {
        m_outfit = chosen;
        fieldChanged();
    });
    m_outfitRow =
        addRow(Tr::tr("Outfit"), {outfit, flag(Tr::tr("Also one for each skin"), m_eachSkin)});
}

void ExportDialog::takePictureFields()
{
    RenderOptions &render = m_job.render;
    render.plays.reset();
    if (m_picture.looping != AsTheClip)
        render.plays = m_picture.looping == ForEver ? 0 : m_picture.plays;
    render.background = parseColor(QString(u'#' + m_picture.background.trimmed().remove(u'#')));
    render.area = {m_picture.area[0], m_picture.area[1], m_picture.area[2], m_picture.area[3]};

    const bool isPicture = m_job.kind == ExportJob::ClipPicture;
    form().setRowVisible(m_loopRow, isPicture && m_job.format != u"png");
    form().setRowVisible(m_areaRow, isPicture && render.crop == RenderOptions::ToArea);
    m_plays->setEnabled(m_picture.looping == Counted);
}

QString ExportDialog::suggestedPath(const QDir &folder) const
{
    static const QRegularExpression unsafe(R"([\x00-\x1f<>:"/\\|?*]+)");
    if (m_job.kind == ExportJob::Runtime)
        return folder.filePath(
            runtimeTarget(m_job.format).language == Language::CSharp ? "Spritepeg" : "spritepeg");
    QString name = QFileInfo(m_stem).fileName();
    if (m_job.kind == ExportJob::ClipPicture)
        name = QString(m_job.clip).replace(unsafe, "-");
    const QString suffix = m_job.isFolder() ? QString() : u'.' + m_job.suffix();
    // Several formats end in .xml, as the atlas itself does.
    const bool clashes =
        m_job.isFolder() || suffix == u".xml" || m_kept.contains(folder.filePath(name + suffix));
    return folder.filePath(name + (clashes ? u'-' + m_job.format : QString()) + suffix);
}

void ExportDialog::browse()
{
    const QString path =
        m_job.isFolder()
            ? QFileDialog::getExistingDirectory(this, windowTitle(), m_job.path)
            : QFileDialog::getSaveFileName(this, windowTitle(), m_job.path, "*." + m_job.suffix(),
                                           nullptr, QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty())
        return;
    m_typedPath = QDir::toNativeSeparators(path);
    showFields();
    fieldChanged();
}

void ExportDialog::fieldChanged()
{
    const ExportJob &target = m_targets[m_target];
    const Animation chosen =
        m_asset.atlas.clips.isEmpty() ? Animation() : m_asset.atlas.clips.at(m_clip);
    const QString clip = m_job.render.heading ? chosen.move() : chosen.name;
    if (target.kind != m_job.kind || target.format != m_job.format || clip != m_job.clip) {
        m_job.kind = target.kind;
        m_job.format = target.format;
        m_job.clip = clip;
        m_typedPath = QDir::toNativeSeparators(suggestedPath(QFileInfo(m_job.path).dir()));
        showFields();
    }
    const QString typed = QDir::fromNativeSeparators(m_typedPath.trimmed());
    m_job.path = typed.isEmpty() ? typed : QFileInfo(m_stem).dir().absoluteFilePath(typed);
    if (!typed.isEmpty() && !m_job.isFolder() && QFileInfo(typed).suffix().isEmpty())
        m_job.path += u'.' + m_job.suffix();
    for (const auto &[row, kind] : m_rowKinds.asKeyValueRange())
        form().setRowVisible(row, kind == m_job.kind);
    // Play JSON has every skin, for the game to choose from.
    const bool flattens = m_job.kind != ExportJob::Runtime && m_job.format != playFormat;
    m_job.outfit = flattens ? m_outfit : Outfit();
    m_job.eachSkin = flattens && m_eachSkin;
    if (m_outfitRow)
        form().setRowVisible(m_outfitRow, flattens);
    takePictureFields();
    m_planned = {};
    showWorking(m_planner);
    m_planner.schedule();
}

BackgroundJob::Work ExportDialog::prepare()
{
    return [this, job = m_job, asset = m_asset, kept = m_kept,
            background = m_picture.background.trimmed()](Progress &progress) {
        Exported planned;
        Permission permission;
        try {
            if (job.kind == ExportJob::ClipPicture && !job.render.background &&
                !background.isEmpty())
                throw badValue(Tr::tr("Background"), background);
            const Exported exported = job.plan(asset, progress);
            permission = permissionToReplace(exported.files, kept);
            planned = exported;
        } catch (const Error &error) {
            planned.notes = {error.diagnostic};
        } catch (const std::bad_alloc &) {
            planned.notes = {outOfMemory().diagnostic};
        }
        return [this, planned, permission] {
            m_permission = permission;
            present(planned);
        };
    };
}

void ExportDialog::present(const Exported &planned)
{
    constexpr qsizetype mostListed = 200;
    m_planned = planned;
    m_notes->clear();
    for (const Diagnostic &note : planned.notes.mid(0, mostListed))
        new QListWidgetItem(severityIcon(note.severity), note.text, m_notes);
    bool replaces = false;
    for (const OutputFile &file : planned.files) {
        const QFileInfo info(file.path);
        replaces = replaces || info.exists();
        if (m_notes->count() < 2 * mostListed) {
            new QListWidgetItem(
                info.exists() ? severityIcon(Severity::Warning) : icon("file-plus"),
                (info.exists() ? Tr::tr("Replaces %1") : Tr::tr("Writes %1")).arg(info.fileName()),
                m_notes);
        }
    }
    setOutcome({}, !planned.files.isEmpty());
    acceptButton().setText(replaces ? Tr::tr("Replace") : Tr::tr("Export"));
    // What the user has not yet seen is not taken as agreed.
    if (std::exchange(m_accepting, false) && !replaces && planned.notes.isEmpty())
        accept();
}

void ExportDialog::accept()
{
    m_accepting = m_planner.isPending();
    if (!m_accepting && !m_planned.files.isEmpty())
        FormDialog::accept();
}

} // namespace peg
