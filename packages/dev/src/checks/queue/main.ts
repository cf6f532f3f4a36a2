// Runs tournaments through real queues, each a Valkey or Redis server of its own on loopback, and with real programs.
import { after, afterEach } from 'node:test';
import { cleanUp, killAll } from '../processes';
import './outages';
import './programs';
import './workers';

afterEach(killAll);
after(cleanUp);
