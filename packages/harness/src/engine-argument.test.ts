import * as arena from '@stepcade/arena';
import * as core from '@stepcade/core';
import * as runtime from '@stepcade/runtime';
import * as search from '@stepcade/search';
import * as testing from '@stepcade/testing';
import { game } from '@stepcade/tetromino/versus';
import { expect, test } from 'vitest';

const library = { ...arena, ...core, ...runtime, ...search, ...testing };

test.each([
  'assertReplay',
  'beamSearch',
  'createLiveGame',
  'createRecorder',
  'createScoreTable',
  'createSession',
  'deserialize',
  'engineFor',
  'laws',
  'openReplay',
  'openTimeline',
  'parseScoreTable',
  'playGame',
  'playMatch',
  'playthroughs',
  'recordReplay',
  'runMatches',
  'runTournament',
  'submitScore',
  'treeSearch',
  'verifyReplay',
])('%s says so when it is not given an engine', (name) => {
  const giving = (engine) => () => library[name](engine, { actions: [] });
  expect(giving(game)).toRefuse('invalid-argument', 'engine', /got a game; pass its engine/);
  expect(giving(undefined)).toRefuse('invalid-argument', 'engine', /expected an engine, got nothing/);
});
