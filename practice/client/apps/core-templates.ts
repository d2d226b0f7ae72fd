const control = (action: string, key: string, text: string, css = "combat-control"): string =>
  `<button type="button" class="${css}" data-action="${action}" aria-label="{{localize 'PRACTICE.${key}'}}" data-tooltip-text="{{localize 'PRACTICE.${key}'}}">${text}</button>`;
const labelled = (action: string, css = "combat-control combat-control-lg"): string =>
  `<button type="button" class="${css}" data-action="${action}">{{localize "PRACTICE.${action}"}}</button>`;

/** Our own markup for the core templates that a system may name. */
export const CORE_TEMPLATES: Record<string, string | undefined> = {
  "templates/dice/roll.hbs": `<div class="dice-roll">{{#if flavor}}<div class="dice-flavor">{{flavor}}</div>{{/if}}
    <div class="dice-result"><div class="dice-formula">{{formula}}</div>{{{tooltip}}}<h4 class="dice-total">{{total}}</h4></div></div>`,

  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs">{{#each tabs}}
    <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}"><span>{{localize label}}</span></a>{{/each}}</nav>`,

  "templates/generic/form-footer.hbs": `<footer class="form-footer">{{#each buttons}}
    <button type="{{ifThen type type 'button'}}" {{#if action}}data-action="{{action}}"{{/if}}>{{localize label}}</button>{{/each}}</footer>`,

  "templates/sidebar/tabs/combat/header.hbs": `<header class="combat-tracker-header">
    {{#if user.isGM}}<nav class="encounters">${control("createCombat", "createCombat", "+", "")}
      {{#each combats}}<button type="button" data-action="cycleCombat" data-combat-id="{{id}}" aria-pressed="{{active}}">{{label}}</button>{{/each}}</nav>{{/if}}
    <div class="encounter-controls">
      <strong class="encounter-title">{{#if combat.started}}{{localize "PRACTICE.round" round=combat.round}}
        {{else if combat}}{{localize "PRACTICE.notStarted"}}{{else}}{{localize "PRACTICE.noCombat"}}{{/if}}</strong>
      {{#if (and combat user.isGM)}}${control("rollAll", "rollAll", "⚅")}${control("rollNPC", "rollNPC", "⚀")}${control("resetAll", "resetAll", "↺")}{{/if}}
    </div></header>`,

  "templates/sidebar/tabs/combat/tracker.hbs": `<ol class="combat-tracker plain">{{#each turns}}
    <li class="combatant {{css}}" data-combatant-id="{{id}}" data-action="activateCombatant">
      <img class="token-image" src="{{img}}" alt=""><strong class="token-name">{{name}}</strong>
      {{#if @root.user.isGM}}${control("toggleHidden", "hidden", "◐", "combatant-control")}${control("toggleDefeated", "defeated", "†", "combatant-control")}{{/if}}
      <span class="token-initiative">{{initiative}}</span></li>{{/each}}</ol>`,

  "templates/sidebar/tabs/combat/footer.hbs": `<nav class="combat-controls">{{#if combat}}{{#if user.isGM}}{{#if combat.started}}
    ${control("previousRound", "previousRound", "«")}${control("previousTurn", "previousTurn", "‹")}${labelled("endCombat")}
    ${control("nextTurn", "nextTurn", "›")}${control("nextRound", "nextRound", "»")}
    {{else}}${labelled("startCombat")}{{/if}}
    {{else if control}}${control("nextTurn", "endTurn", "{{localize 'PRACTICE.endTurn'}}", "combat-control combat-control-lg")}{{/if}}{{/if}}</nav>`,
};
