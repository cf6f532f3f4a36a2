// A small multi-player host for Fantasy Land. Each client is a pair of functions here, where a real one has a socket.
import { describeScreen, fantasyLand, narrate, parseCommand, textOf, wizardTexts } from 'stepcade/fantasy-land';

function createHost(seed) {
  let state = fantasyLand.init(seed);
  const clients = new Map();

  /** The state never leaves the host. Each client is told only of the events that it may see. */
  function act(action) {
    const step = fantasyLand.step(state, action);
    if (!step.ok) return clients.get(action.player)?.send(textOf(wizardTexts, `reason.${step.reason}`));
    state = step.state;
    for (const [player, { alias, send }] of clients) {
      for (const event of fantasyLand.visibleEvents(step.events, player)) send(narrate(event, alias));
    }
  }

  /** Call this once the player has proved who they are. It returns the handler for the lines that they type. */
  return function connect(player, alias, send) {
    clients.set(player, { alias, send });
    if (!fantasyLand.view(state, player).you) act({ type: 'join', player, alias });
    act({ type: 'login', player });
    let question;
    return (line) => {
      const view = fantasyLand.view(state, player);
      const parsed = question ? question.answer(line) : parseCommand(line, view);
      question = parsed.type === 'question' ? parsed : undefined;
      // The client supplies only the command, so it can neither act as another nor as the host.
      if (parsed.type === 'command') return act({ type: 'command', player, command: parsed.command });
      if (parsed.type === 'screen') return send(describeScreen(parsed.screen, view));
      for (const [at, choice] of question?.choices.entries() ?? []) send(`${at + 1}. ${choice}`);
      send(parsed.text);
    };
  };
}

const connect = createHost('use a long random seed in earnest');
const [willow, rowan, hazel] = ['Willow', 'Rowan', 'Hazel'].map((alias, id) =>
  connect(`user ${id}`, alias, (text) => console.log(`[${alias}] ${text}`)),
);
willow('write Rowan');
willow('Meet me at the well.');
rowan('read');
rowan('go north');
rowan('look');
hazel('read');
hazel('restart');
