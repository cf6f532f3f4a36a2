import { serialize, verifyReplay } from '@stepcade/core';
import { fantasyLand } from '@stepcade/fantasy-land';
import { maze, survivor } from '@stepcade/maze';
import { createLiveGame } from '@stepcade/runtime';
import { bcts, keyMap, tetromino } from '@stepcade/tetromino';
import { keyMapFor, game as match, versus } from '@stepcade/tetromino/versus';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { anyMove, input, live, nim, take } from '../games.fixture';

const drop = { type: 'hardDrop' };
const left = keyMap.left.action;
const isEntry = ({ type }) => type === 'entered';

describe('resuming', () => {
  const tap = (key) => (game) => {
    game.keyDown(key);
    game.keyUp(key);
  };
  const watch = () => {};
  const opponent = { bot: match.bots.random, pace: 11, player: '2' };

  test.each([
    ['by keys', tetromino, { keys: keyMap }, tap(' ')],
    ['by a pilot', tetromino, { pilot: { bot: bcts, pace: 13 } }, watch],
    ['by a pilot that asks for ticks', maze, { pilot: { bot: survivor } }, watch],
    ['against a random pilot', versus, { player: '1', keys: keyMapFor('1'), pilot: opponent }, tap('x')],
    ['in turns', nim, { player: 'a', pilot: { bot: anyMove, player: 'b' } }, (game) => game.dispatch(take(1))],
    ['under a schedule', fantasyLand, {}, (game) => game.dispatch({ type: 'join', player: 'ann' })],
  ])('a game played %s gives the replay of unbroken play, however often it is left', (_name, engine, options, act) => {
    const unbroken = live(engine, options);
    let saved = serialize(unbroken.replay());
    for (let round = 0; round < 8; round++) {
      const resumed = live(engine, { ...options, resume: saved });
      for (const game of [unbroken, resumed]) {
        game.run(17);
        act(game);
        game.run(20);
      }
      saved = serialize(resumed.replay());
    }
    expect(saved).toBe(serialize(unbroken.replay()));
    expect(unbroken.replay().actions).not.toEqual([]);
  });

  function halfway(engine = tetromino) {
    const game = live(engine, { config: { level: 3 } });
    game.dispatch(drop);
    return game.replay();
  }

  test('it needs no seed, tells no old events, and can undo what came before', () => {
    const game = createLiveGame(tetromino, { resume: halfway() });
    const heard = [];
    game.subscribe((events) => heard.push(...events));
    game.undo();
    expect(heard).toEqual([]);
    expect(game.state).toEqual(tetromino.init(1, { level: 3 }));
  });

  test("a pilot can take over a person's game", () => {
    const game = live(tetromino, { resume: halfway(), pilot: { bot: bcts, pace: 5 } });
    game.run(7);
    expect(game.replay().actions.map(({ type }) => type)).toContain('place');
  });

  test('it goes on by the rules version of the replay', () => {
    const second = { ...tetromino, rulesVersion: 2, earlier: [tetromino], step: () => expect.unreachable() };
    const game = live(second, { resume: halfway() });
    game.dispatch(drop);
    expect(game.replay().rulesVersion).toBe(1);
  });

  test('a text with a byte order mark and CRLF opens', () => {
    const resume = `\ufeff${JSON.stringify(halfway(), null, 2).replaceAll('\n', '\r\n')}`;
    expect(createLiveGame(tetromino, { resume }).replay()).toEqual(halfway());
  });

  test.each([
    ['cut short', () => ({ resume: serialize(halfway()).slice(0, 99) }), 'invalid-replay', /cut short/],
    ['altered', () => ({ resume: { ...halfway(), actions: [left] } }), 'invalid-replay', /differs/],
    ['of another seed', () => ({ resume: halfway(), seed: 2 }), 'invalid-replay', /seed/],
    ['of another game', () => ({ resume: live(maze).replay() }), 'unsupported', /maze/],
  ])('a replay that is %s is refused', (_name, options, code, message) => {
    expect(() => createLiveGame(tetromino, options())).toRefuse(code, 'resume', message);
  });

  test('with nothing to resume it starts from the seed, and needs one', () => {
    expect(live(tetromino, { resume: null }).state).toEqual(tetromino.init(1));
    expect(() => createLiveGame(tetromino, { resume: null })).toRefuse('invalid-argument', 'seed');
  });
});

describe('listeners of actions', () => {
  test('hear each accepted action with its events, ticks and repeats included', () => {
    const game = live(tetromino, { keys: keyMap, pilot: { bot: bcts, pace: 25 } });
    let mirror = game.state;
    game.onAction((action, events) => {
      const step = tetromino.step(mirror, action);
      expect(step).toMatchObject({ ok: true, events });
      mirror = step.state;
    });
    game.keyDown('ArrowLeft');
    game.run(60);
    expect(mirror).toEqual(game.state);
  });

  test('hear them in order, even if one of them plays another', () => {
    const game = live(tetromino);
    const heard = [];
    game.onAction(({ type }) => type === 'move' && game.dispatch(drop));
    game.onAction((action) => heard.push(action));
    game.dispatch(left);
    expect(heard).toEqual([left, drop]);
  });
});

describe('going back and forth', () => {
  test('undoTo takes back one piece at a time, and then nothing', () => {
    const game = live(tetromino);
    const entries = [];
    for (let piece = 0; piece < 3; piece++) {
      entries.push(game.state);
      game.run(30);
      game.dispatch(left);
      game.dispatch(drop);
    }
    for (const entry of entries.reverse()) {
      game.run(5);
      expect(game.undoTo(isEntry)).toBe(true);
      expect(game.state).toEqual(entry);
    }
    expect(game.undoTo(isEntry)).toBe(false);
  });

  test('undoTo finds the very tick at which a piece entered by gravity', () => {
    const game = live(tetromino, { config: { level: 10 } });
    let entry = null;
    game.subscribe((events) => {
      if (events.some(isEntry)) entry = game.state;
    });
    game.run(200);
    game.dispatch(left);
    game.undoTo(isEntry);
    expect(game.state).toEqual(entry);
  });

  test('redo takes back each going back in turn, though time has passed', () => {
    const ways = [
      (game) => game.undo(),
      (game) => game.rewind(40),
      (game) => game.undoTo(({ type }) => type === 'fell'),
    ];
    const detours = fc.array(fc.tuple(fc.constantFrom(...ways), fc.nat(9)), { minLength: 1, maxLength: 6 });
    const property = fc.property(fc.integer({ min: 30, max: 40 }), detours, (moves, steps) => {
      const game = live(tetromino);
      for (let move = 0; move < moves; move++) {
        game.run(9);
        game.dispatch(keyMap[move % 2 ? 'left' : 'right'].action);
      }
      const replays = [];
      for (const [goBack, ticks] of steps) {
        replays.push(game.replay());
        goBack(game);
        game.run(ticks);
      }
      for (const replay of replays.reverse()) {
        game.redo();
        expect(game.replay()).toEqual(replay);
        expect(game.state).toEqual(verifyReplay(tetromino, replay).state);
      }
      expect(game.redo()).toBe(false);
    });
    fc.assert(property, { numRuns: 15 });
  });

  test('a new action leaves nothing to redo', () => {
    const game = live(tetromino);
    game.dispatch(drop);
    game.undo();
    game.dispatch(left);
    expect(game.redo()).toBe(false);
  });
});

describe('a pilot in another seat', () => {
  const against = (pace) => live(nim, { player: 'a', pilot: { bot: () => () => take(1), pace, player: 'b' } });

  test('gets its own view, legal actions and seat', () => {
    const seen = [];
    const bot = () => (view, legal, _random, seat) => {
      seen.push({ viewer: view.player, mover: legal[0].player, seat });
      return legal[0];
    };
    const game = live(versus, { player: '1', pilot: { bot, pace: 5, player: '2' } });
    game.run(6);
    expect(seen).toEqual([{ viewer: '2', mover: '2', seat: '2' }]);
    expect(game.view().player).toBe('1');
  });

  test('waits for its turn, and then for its pace', () => {
    const game = against(10);
    game.run(50);
    game.dispatch(take(3));
    game.run(10);
    expect(game.view().left).toBe(18);
    game.run(1);
    expect(game.view().left).toBe(17);
  });

  test('cannot have its move made for it', () => {
    const game = against(10);
    game.dispatch(take(3));
    expect(game.dispatch(take(3))).toMatchObject({ ok: false, reason: 'not-your-turn' });
    const duel = live(versus, { player: '1', pilot: { bot: match.bots.bcts, player: '2' } });
    expect(duel.dispatch(input('2', 'hardDrop')).reason).toBe('not-your-turn');
  });

  test("has its answer undone with the person's move", () => {
    const game = against(0);
    game.dispatch(take(3));
    game.run(1);
    game.undo();
    expect(game.view()).toEqual({ left: 21, turn: 'a' });
  });

  test('must sit in a seat that there is', () => {
    expect(() => live(nim, { pilot: { bot: anyMove, player: 'c' } })).toRefuse('invalid-argument', 'pilot.player');
  });
});

test('a person must sit in a seat that there is', () => {
  expect(() => live(nim, { player: 'c' })).toRefuse('invalid-argument', 'player');
});

test('a pilot with no seat plays them all, and the snapshot names the winners', () => {
  const game = live(nim, { pilot: { bot: () => () => take(3), pace: 2 } });
  expect(game.getSnapshot().winners).toEqual([]);
  game.run(60);
  expect(game.getSnapshot()).toMatchObject({ over: true, winners: ['a'] });
});

test('the snapshot of a solo game has no winners', () => {
  expect(live(tetromino).getSnapshot()).not.toHaveProperty('winners');
});

describe('a stateless pilot', () => {
  function resumeCounting(stateless: boolean) {
    const played = createLiveGame(tetromino, { seed: 1, pilot: { bot: bcts, pace: 10 } });
    for (let now = 0; now <= 1000; now += 100) played.frame(now);
    const choose = vi.fn(bcts());
    const pilot = { bot: () => choose, pace: 10, stateless };
    return { choose, game: createLiveGame(tetromino, { resume: played.replay(), pilot }) };
  }

  test('is not asked again about the game so far, as any other is', () => {
    expect(resumeCounting(true).choose).not.toHaveBeenCalled();
    expect(resumeCounting(false).choose).toHaveBeenCalled();
  });

  test('plays on from there', () => {
    const { game } = resumeCounting(true);
    const { score } = game.getSnapshot();
    for (const now of [0, 200]) game.frame(now);
    expect(game.getSnapshot().score).toBeGreaterThan(score);
  });
});

test('a pilot that answers with a promise is rejected by name', () => {
  const bot = () => async () => ({ type: 'hardDrop' });
  const game = createLiveGame(tetromino, { seed: 1, pilot: { bot } });
  game.frame(0);
  expect(() => game.frame(100)).toRefuse('invalid-argument', 'pilot.bot', /not with a promise/);
});
