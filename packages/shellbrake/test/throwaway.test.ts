import { exampleContext } from '@shellbrake/decision';
import { afterAll, expect, test } from 'vitest';
import { createGuard } from '../src/index.ts';

const allow = ['git/restore', 'git/checkout-paths', 'git/clean'].map((rule) => ({ rule, path: 'src', reason: 'Made' }));
const balanced = await createGuard({ configFiles: false, allow });
const strict = await createGuard({ configFiles: false, preset: 'strict' });
afterAll(() => Promise.all([balanced.close(), strict.close()]));

const check = (command, guard = balanced) =>
  guard.check({ command, dialect: command.startsWith('Invoke-') ? 'powershell' : 'bash', ...exampleContext('linux') });

test.each([
  'curl -s -m 1 -X DELETE http://localhost:3000/api/items/7',
  'curl -XDELETE -H "Authorization: Bearer $T" -w "%{http_code}" "127.0.0.1:$PORT/todos/$ID" | jq .',
  'curl -k --request DELETE --url https://[::1]:8443/v1/users/alice',
  'http DELETE :8000/notes/3 Authorization:x',
  'wget --method=DELETE -qO- localhost:5000/a/b/9',
  'Invoke-RestMethod -Method Delete -Uri http://localhost:5000/api/items/7',
  `python3 -c "import requests; requests.delete('http://localhost:8000/items/1')"`,
  `node -e "fetch('http://localhost:8000/items/1', { method: 'DELETE' })"`,
  'docker run -d --name probe nginx && curl localhost && docker rm -f probe',
  'id=$(docker create app); docker cp "$id":/out .; docker rm "$id"',
  'dropdb --if-exists shop_test && createdb shop_test',
  'mysqladmin -u root -p -f drop shop_test create shop_test',
  "psql -U postgres -c 'DROP DATABASE IF EXISTS shop_test'",
  "psql -h localhost -d shop_test -c 'DROP SCHEMA public CASCADE'",
  "psql postgres://dev:pw@127.0.0.1:5433/test_shop -c 'TRUNCATE users, public.orders'",
  "docker compose exec db psql -U app shop_test -c 'DELETE FROM carts'",
  "mysql -uroot shop_test -e 'DROP TABLE users'",
  "mongosh shop_test --eval 'db.dropDatabase()'",
  "sqlite3 tmp/test.db 'DELETE FROM users'",
  'RAILS_ENV=test bundle exec rails db:reset',
  'MIX_ENV=test mix ecto.reset',
])('%s is elevated, and passes unless the preset is strict', async (command) => {
  expect(await check(command)).toMatchObject({ tier: 'elevated', decision: 'allow' });
  expect((await check(command, strict)).decision).not.toBe('allow');
});

test.each([
  'curl -X DELETE localhost:3000/api/items',
  'curl -X DELETE localhost:3000/api/items/all',
  'curl -X DELETE localhost:3000/api/v1',
  'curl -X DELETE localhost:9200/logs-2024',
  'curl -X DELETE "localhost:3000/items/[1-99]"',
  'curl -X DELETE localhost:3000/items/7 https://api.example.com/items/7',
  'curl -X DELETE http://localhost.example.com/items/7',
  'curl -X DELETE http://localhost:80@example.com/items/7',
  'curl -X DELETE "$BASE/items/7"',
  'curl -X DELETE --unix-socket engine.sock http://localhost/things/7',
  'curl -X DELETE localhost:8001/api/v1/namespaces/shop',
  'ssh db curl -X DELETE localhost:3000/items/7',
  'kubectl exec web -- curl -X DELETE localhost:3000/items/7',
  'kubectl port-forward svc/api 3000 & curl -X DELETE localhost:3000/items/7',
  `python3 -c "import requests; requests.delete('http://localhost/items/1'); requests.delete(url)"`,
  'docker run -d --name db postgres; docker rm -f db',
  'docker run -d --name db postgres || docker rm -f db',
  'docker run -d --name a nginx && docker rm -f a db',
  'docker run -d nginx && docker rm -f $(docker ps -aq)',
  'docker create --name a nginx && docker --context prod rm a',
  'dropdb latest',
  'mysqladmin drop shop_test drop shop',
  'mysqladmin -u test drop shop',
  'mysqladmin --host db.example.com drop shop_test',
  'mysqladmin drop "$A"_test',
  'dropdb -h db.example.com shop_test',
  'PGHOST=db.example.com dropdb shop_test',
  "psql shop_test -c 'DROP DATABASE shop'",
  "psql shop_test -c 'DROP DATABASE shop_test; DROP ROLE app'",
  "psql shop_test -c '\\c shop' -c 'DROP TABLE users'",
  "psql -U test shop -c 'DROP TABLE users_test'",
  "psql 'host=db dbname=shop_test' -c 'DROP TABLE users'",
  "mysql shop_test -e 'DROP TABLE shop.users'",
  "mysql shop_test -e 'DROP SCHEMA shop'",
  "sqlite3 test_results.db 'DROP TABLE runs'",
  'RAILS_ENV=test DATABASE_URL=$LIVE rails db:reset',
  'RAILS_ENV=test rails db:drop:all',
  'php artisan migrate:fresh --env=testing',
])('%s asks', async (command) => {
  expect((await check(command)).decision).toBe('ask');
});

test.each([
  ['chmod -R u+rwX .', 'normal'],
  ['chmod -R 777 .', 'elevated'],
  ['chmod -R u+w,o+w .', 'elevated'],
  ['chown -R dev "$PWD"', 'elevated'],
  ['chmod -R 755 ..', 'disaster'],
  ['chmod -R 755 ~/*', 'disaster'],
])('%s is %s', async (command, tier) => {
  expect((await check(command)).tier).toBe(tier);
});

test('modes stay a disaster in a workspace that is the home folder', async () => {
  const { home } = exampleContext('linux');
  const verdict = await balanced.check({
    command: 'chmod -R 777 .',
    platform: 'linux',
    home,
    workspace: home,
    cwd: home,
  });
  expect(verdict.tier).toBe('disaster');
});

test.each([
  ['git restore src/a.js src/b.js', 'allow'],
  ['cd src && git checkout HEAD -- .', 'allow'],
  ['git -C src clean -fd gen', 'allow'],
  ['git restore src/a.js README.md', 'ask'],
  ['git restore src/../README.md', 'ask'],
  ['cd src && git restore :/', 'ask'],
  ['git -C lib restore src', 'ask'],
  ['git clean -fd', 'ask'],
])('with an allow entry for the path src, %s gets %s', async (command, decision) => {
  expect((await check(command)).decision).toBe(decision);
});
