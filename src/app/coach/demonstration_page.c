/* The page of a demonstration. */
#include <stdio.h>

#include "app/coach/demonstration.h"
#include "base/i18n.h"
#include "text/claim_words.h"
#include "text/explain.h"
#include "text/narrate.h"
#include "text/wording.h"

/* The rows that the step makes, blocks or leaves. Those against the side that asked are a danger.
 */
static void mark_rows(const claim *c, const claim_step *step, scene *s)
{
    const band_kind own = step->color == c->from.to_move ? BAND_WIN : BAND_DANGER;
    move_facts facts;
    threats_of_move(&step->before, step->color, step->at, &facts);
    if (facts.makes == GAIN_FIVE)
        return;
    if (facts.makes >= GAIN_THREE)
        scene_add_band(s, facts.made.from, facts.made.to, own);
    if (threats_is_fork(facts.makes))
        scene_add_band(s, facts.second.from, facts.second.to, own);
    if (facts.blocks)
        scene_add_band(s, facts.blocked.from, facts.blocked.to, BAND_NOTED);
    if (facts.leaves)
        scene_add_band(s, facts.left.from, facts.left.to, own == BAND_WIN ? BAND_DANGER : BAND_WIN);
}

static void describe_board(const demonstration *v, scene *s)
{
    const claim *c = demonstration_claim(v);
    claim_step last = {c->from.b, color_other(c->from.to_move), POINT_PASS, false, false};
    if (v->played)
        last = claim_step_at(c, v->played - 1);
    const board b = threats_board_after(&last.before, last.color, last.at);
    scene_from_board(s, &b, last.at);
    for (int i = 0; i < v->played; i++) {
        const claim_step step = claim_step_at(c, i);
        scene_show_move(s, step.at, step.color, i + 1);
    }
    if (v->played)
        mark_rows(c, &last, s);
    if (last.color == GMK_WHITE && s->line.verdict != LINE_WINS)
        scene_mark_forbidden(s);
}

static void add_claim(const demonstration *v, const claim *c, buffer *out)
{
    if (c == demonstration_claim(v) && v->trial.length)
        wording_add(out, "%s", v->trial.data);
    else
        claim_words_claim(out, c);
}

static void list_steps(const demonstration *v, page *out)
{
    const claim *c = demonstration_claim(v);
    page_section *list = page_add(out,
                                  !claim_is_proved(c)  ? _("The computer expects")
                                  : c->proof.tried < 0 ? _("The longest defence")
                                                       : _("Your defence"),
                                  FOR_THE_EYE, RANK_REST);
    list->in_pairs = true;
    for (int i = 0; i < claim_length(c); i++) {
        const claim_step step = claim_step_at(c, i);
        page_row *row = section_add_row(list, step.color, POINT_NAME(step.at));
        snprintf(row->lead, sizeof row->lead, "%d", i + 1);
        row->selected = i + 1 == v->played;
        row->link = link_to_number(ACTION_GO_TO, i + 1);
    }
}

static void describe_for_the_eye(const demonstration *v, page *out)
{
    const claim *c = demonstration_claim(v);
    const bool is_bad = claim_is_proved(c) && proof_winner(&c->proof) != c->from.to_move;
    const look kind = is_bad ? LOOK_BAD : claim_is_proved(c) ? LOOK_GOOD : LOOK_ACCENT;
    claim_words_verdict(&page_set_verdict(out, kind, FOR_THE_EYE, "")->text, c);
    add_claim(v, c, &out->brief);
    page_add_text(out, NULL, FOR_THE_EYE, RANK_MAIN, buffer_text(&out->brief));
    list_steps(v, out);
}

/* Nothing is gained by stepping where there is no board to watch, so all is read at once. */
static void describe_for_the_ear(const demonstration *v, page *out)
{
    for (const claim *c = v->claims.items; c < v->claims.items + v->claims.count; c++) {
        page_section *spoken = page_add(out, NULL, FOR_THE_EAR, RANK_MAIN);
        spoken->edition = v->edition;
        add_claim(v, c, &spoken->text);
        if (c->kind == CLAIM_WIN) {
            buffer_add_char(&spoken->text, '\n');
            explain_points(&spoken->text, c->proof.shown.line, c->proof.shown.length);
        }
        for (int i = 0; i < c->lead_count; i++) {
            buffer_add_char(&spoken->text, '\n');
            claim_words_step(&spoken->text, c, i);
        }
        buffer_add_char(&spoken->text, '\n');
        narrate_win(&spoken->text, &c->proof.b, c->proof.to_move, &c->proof.shown, 0);
    }
    const claim *c = demonstration_claim(v);
    if (c->kind == CLAIM_WIN && c->proof.found.length > 1 && c->proof.tried < 0)
        page_add_text(
            out, NULL, FOR_THE_EAR, RANK_MAIN,
            _("Type defend and a point to try another defence; more points go on from it."));
}

static void describe_status(const demonstration *v, page *out)
{
    const claim *c = demonstration_claim(v);
    if (!v->base.cursor_hidden && demonstration_picks_defence(v)) {
        wording_add(&out->status, _("Pick any defence for %s."),
                    wording_color(color_other(proof_winner(&c->proof))));
    } else if (!v->base.cursor_hidden) {
        wording_add(&out->status, _("Pick any point to see what it does for %s."),
                    wording_color(c->from.to_move));
    } else if (v->played) {
        wording_add(&out->status, _("Stone %d of %d:"), v->played, claim_length(c));
        claim_words_step(&out->status, c, v->played - 1);
        out->status_look = LOOK_STRONG;
    } else {
        wording_add(&out->status, _("%s to step through it."),
                    APP_PROMPT(v->base.app, ACTION_CONTINUE));
    }
}

void demonstration_describe(const activity *self, page *out)
{
    const demonstration *v = (const demonstration *)self;
    const bool is_win = v->claims.count && v->claims.items[0].kind == CLAIM_WIN;
    buffer_add_text(&out->title, is_win ? _("Forced win") : _("Why"));
    out->status_is_narrated = true;
    if (!v->claims.count)
        return;
    if (v->claims.count > 1)
        buffer_printf(&out->title, " %d/%d", v->index + 1, v->claims.count);
    describe_board(v, &out->scene);
    describe_for_the_eye(v, out);
    describe_for_the_ear(v, out);
    describe_status(v, out);
    out->names_cursor = !self->cursor_hidden;
    if (self->cursor_hidden)
        PAGE_OFFER(out, ACTION_CONTINUE, ACTION_WHY, ACTION_DEFEND, ACTION_UNDO, ACTION_SAVE);
    else
        page_offer(out, ACTION_PLACE, NULL);
}
