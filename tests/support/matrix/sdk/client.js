// One device of matrix-js-sdk, driven by sdk_user.py: a line of JSON in for each request, and a line out
// for each answer and for each thing that the SDK shows.
import { createInterface } from "node:readline";

import loglevel from "loglevel";
import attachments from "matrix-encrypt-attachment";
import { ClientEvent, createClient, MatrixEventEvent, RoomEvent } from "matrix-js-sdk";
import { OnlySignedDevicesIsolationMode } from "matrix-js-sdk/lib/crypto-api/index.js";
import { PollResponseEvent } from "matrix-js-sdk/lib/extensible_events_v1/PollResponseEvent.js";

console.log = console.info = console.debug = console.trace = () => {}; // stdout is for Python
const logger = Object.assign(loglevel.getLogger("sdk"), { getChild: () => logger });
logger.setLevel("warn");

const tell = (news) => process.stdout.write(`${JSON.stringify(news)}\n`);
let client;
let shown = Promise.resolve(); // keeps the timeline's order while events are decrypted

async function show(event) {
  await client.decryptEventIfNeeded(event);
  if (event.isRedacted()) return;
  const failed = event.isDecryptionFailure();
  if (failed) event.once(MatrixEventEvent.Decrypted, () => show(event)); // its key may still come
  const post = {
    room: event.getRoomId(),
    id: event.getId(),
    sender: event.getSender(),
    type: failed ? event.getWireType() : event.getType(),
    content: failed ? { reason: event.decryptionFailureReason } : event.getOriginalContent(),
    encrypted: event.isEncrypted(),
    time: event.getTs() / 1000,
  };
  tell({ post, notifies: !failed && Boolean(client.getPushActionsForEvent(event, true)?.notify) });
}

function watch() {
  client.on(RoomEvent.Timeline, (event) => {
    if (!event.isState() && !event.isRedaction() && !event.status) shown = shown.then(() => show(event));
  });
  client.on(RoomEvent.Redaction, (event) => tell({ deleted: event.getAssociatedId() }));
  client.on(RoomEvent.MyMembership, (room, membership) => {
    if (membership === "invite") client.joinRoom(room.roomId);
  });
  client.on(ClientEvent.Sync, async () => {
    const rooms = client.getRooms().filter((room) => room.getMyMembership() === "join");
    await Promise.all(rooms.map((room) => room.loadMembersIfNeeded()));
    const joined = (room) => [room.roomId, room.getJoinedMembers().map((member) => member.userId)];
    tell({ members: Object.fromEntries(rooms.map(joined)) });
  });
}

const requests = {
  async logIn(baseUrl, user, password, signedOnly) {
    const identifier = { type: "m.id.user", user };
    const login = await createClient({ baseUrl, logger }).loginRequest({ type: "m.login.password", identifier, password });
    client = createClient({ baseUrl, logger, userId: user, deviceId: login.device_id, accessToken: login.access_token });
    await client.initRustCrypto({ useIndexedDB: false });
    if (signedOnly) {
      await client.getCrypto().bootstrapCrossSigning({ authUploadDeviceSigningKeys: (upload) => upload(null) });
      client.getCrypto().setDeviceIsolationMode(new OnlySignedDevicesIsolationMode());
    }
    watch();
    const synced = new Promise((resolve) => client.once(ClientEvent.Sync, resolve));
    await client.startClient({ lazyLoadMembers: true, threadSupport: true });
    await synced;
  },

  async openRoom(invite) {
    const encryption = { type: "m.room.encryption", content: { algorithm: "m.megolm.v1.aes-sha2" } };
    return (await client.createRoom({ name: "Cards", invite, initial_state: [encryption] })).room_id;
  },

  send: async (room, type, content) => (await client.sendEvent(room, type, content)).event_id,

  // Only a poll that the SDK has parsed can be voted in, and only with a vote that it finds valid.
  async vote(roomId, pollId, index) {
    const room = client.getRoom(roomId);
    await room.processPollEvents([room.findEventById(pollId)]);
    const { pollEvent } = room.polls.get(pollId);
    const vote = PollResponseEvent.from([pollEvent.answers[index].id], pollId);
    vote.validateAgainst(pollEvent);
    if (vote.spoiled) throw new Error("the vote is spoiled");
    const { type, content } = vote.serialize();
    await client.sendEvent(roomId, type, content);
    return pollEvent.answers[index].text;
  },

  optionsOf: (room, pollId) =>
    client.getRoom(room).findEventById(pollId).unstableExtensibleEvent.answers.map(({ text }) => text),

  async download(file) {
    const url = client.mxcUrlToHttp(file.url, undefined, undefined, undefined, false, true, true);
    const response = await fetch(url, { headers: { Authorization: `Bearer ${client.getAccessToken()}` } });
    return Buffer.from(await attachments.decryptAttachment(await response.arrayBuffer(), file)).toString("base64");
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...parameters] = JSON.parse(line);
  try {
    tell({ answer: (await requests[name](...parameters)) ?? null });
  } catch (error) {
    tell({ answer: null, error: error.stack });
  }
}
process.exit();
