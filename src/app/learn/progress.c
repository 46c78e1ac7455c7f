#include "app/learn/progress.h"

#include "app/learn/course_record.h"
#include "base/i18n.h"
#include "text/wording.h"

enum { RATINGS_TOLD = 10 };

bool progress_load(rating *r, buffer *out)
{
    const gmk_status status = rating_load(r, time(NULL));
    if (status == GMK_OK)
        rating_describe(r, out);
    else
        stats_describe_failure(status, out);
    return status == GMK_OK;
}

bool progress_report(buffer *out)
{
    rating r;
    if (!progress_load(&r, out))
        return false;
    if (r.count > 1) {
        buffer_printf(out, "\n%s", _("Your latest ratings:"));
        for (int i = max_int(r.count - RATINGS_TOLD, 0); i < r.count; i++)
            wording_add(out, "%d", r.history[i]);
    }
    for (int level = GMK_MIN_LEVEL; level <= GMK_MAX_LEVEL; level++) {
        if (r.record.levels[level].recent[0]) {
            buffer_add_char(out, '\n');
            stats_describe(&r.record, level, out);
        }
    }
    buffer_add_char(out, '\n');
    course_report(out);
    if (out->length > 0 && out->data[out->length - 1] == '\n')
        out->data[--out->length] = '\0';
    return true;
}
