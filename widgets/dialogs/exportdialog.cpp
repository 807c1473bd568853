#include "widgets/dialogs/exportdialog.h"

#include "core/base/tr.h"
#include "core/formats/formats.h"
#include "widgets/common/icons.h"
#include "widgets/dialogs/tables.h"
#include "widgets/problems/problemspanel.h"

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
      m_kept(std::move(kept)), m_stem(std::move(stem)), m_job(job),
      m_notes(makeNoteList(Tr::tr("What will be written"))),
      m_planner(120, [this] { return prepare(); })
{
    QStringList labels;
    const auto offer = [&](ExportJob::Kind kind, const QString &format, const QString &label) {
        if (kind == job.kind && format == job.format)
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
    offer(ExportJob::Runtime, {}, Tr::tr("MonoGame runtime (C#)"));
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
    target->setMaxVisibleItems(int(labels.size()));
    addRow(target);
    m_rowKinds = {
        {addRow(choice(Tr::tr("Clip"), m_clip, clips)), ExportJob::ClipPicture},
        {addRow(number(Tr::tr("Scale"), m_job.render.scale, 1, 64)), ExportJob::ClipPicture},
        {addRow(flag(Tr::tr("Draw shapes"), m_job.render.shapes)), ExportJob::ClipPicture},
        {addRow(flag(Tr::tr("Write constants for the atlas's names"), m_job.constants)),
         ExportJob::Runtime}};
    auto *choose = new QPushButton(Tr::tr("Browse…"));
    connect(choose, &QPushButton::clicked, this, &ExportDialog::browse);
    addRow(Tr::tr("Destination"), {text(Tr::tr("Destination"), m_typedPath), choose});
    form().addRow(m_notes);
    resize(660, 440);
    ExportDialog::fieldChanged();
}

QString ExportDialog::suggestedPath(const QDir &folder) const
{
    static const QRegularExpression unsafe(R"([\x00-\x1f<>:"/\\|?*]+)");
    if (m_job.kind == ExportJob::Runtime)
        return folder.filePath("Spritepeg");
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
    const QString clip =
        m_asset.atlas.clips.isEmpty() ? QString() : m_asset.atlas.clips.at(m_clip).name;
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
    m_planned = {};
    showWorking(m_planner);
    m_planner.schedule();
}

BackgroundJob::Work ExportDialog::prepare()
{
    return [this, job = m_job, asset = m_asset, kept = m_kept](Progress &progress) {
        Exported planned;
        Permission permission;
        try {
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
