import { display, type Grammar, matchesWildcard, program, subcommand, value } from '@shellbrake/ir/internal';
import { prisma, supabase } from '@shellbrake/programs';
import { type CommandMatcher, on, type Pack, type Rule } from '../rule.ts';
import { JAVASCRIPT_CONSOLES, PHP_CONSOLES, PYTHON_CONSOLES, RUBY_CONSOLES } from './consoles.ts';
import { django, laravels, rails, symfony, typeorm } from './programs.ts';
import { passesString, runsSnippet } from './snippets.ts';
import { isTestEnvironment } from './throwaway/test-database.ts';
import { always, tool, verbs, verbsWith, verbsWithout } from './verbs.ts';

const sequelize = tool(['sequelize', 'sequelize-cli'], { values: '--env --config --url --name --to' });
/** The manuals of TypeORM and Payload have them run through a package script of their own name. */
const ownScript = subcommand(tool(['npm', 'pnpm', 'yarn', 'bun']), ['run typeorm', 'run payload']);
const PAYLOAD_RESETS = ['migrate:fresh', 'migrate:refresh', 'migrate:reset'];
const mikroOrm = tool(['mikro-orm', 'mikro-orm-esm'], { values: '--config', dryRun: '-d --dump' });
const knex = tool('knex', { values: '--env --knexfile --cwd --client --connection' });
const alembic = tool('alembic', { values: '-c --config -n --name -x', dryRun: '--sql' });
const flyway = tool('flyway', { style: 'words' });
const liquibase = tool('liquibase', { values: '--url --username --password --changelog-file --defaults-file' });
const maven = tool(['mvn', 'mvnw'], { values: '-f -pl -P -s -D' });
const gradle = tool(['gradle', 'gradlew'], { values: '-p -x -P -D', dryRun: '-m --dry-run' });
const mix = tool('mix', { values: '-r --repo' });
const diesel = tool('diesel', { values: '--database-url --config-file --migration-dir' });
const dbmate = tool('dbmate', { values: '-u --url -e --env --env-file -d --migrations-dir -s --schema-file' });
const goose = tool('goose', { style: 'words', values: '-dir -table -env -t -text -n -name' });
const migrate = tool('migrate', { style: 'words', values: '-path -database -source' });
const atlas = tool('atlas', { values: '-u --url --env -c --config --dir', dryRun: '--dry-run' });
const seaOrm = tool('sea-orm-cli');
const ace = tool('ace', { dryRun: '--dry-run' });
const dotnet = tool('dotnet');

const EF_OPTIONS = { values: '-p --project -s --startup-project -c --context --connection', dryRun: '--dry-run' };
const efTool = tool('dotnet-ef', EF_OPTIONS);
const entityFramework = [efTool, { ...efTool, names: ['ef', 'dotnet-ef', 'tool run dotnet-ef'], parent: dotnet }];
const sqlx = [tool('sqlx', { dryRun: '--dry-run' }), subcommand(tool('cargo', { dryRun: '--dry-run' }), 'sqlx')];

/** For runners that take several tasks in one call. */
function tasks(runner: Grammar, ...patterns: string[]): CommandMatcher {
  return on(runner, { dryRun: false }, ({ operands }) => {
    const words = operands.map(display);
    if (/^(?:help|g|generate|new|runner|r|create)$/.test(words[0] ?? '')) return false;
    // A Rails engine puts `app:` before each task, and Maven an execution's id after `@`.
    return words
      .map((word) => word.replace(/^app:|@.*/, ''))
      .some((word) => patterns.some((pattern) => matchesWildcard(word, pattern)));
  });
}

const DUMP = { run: 'pg_dump --format custom --file backup.dump DATABASE', note: 'Keeps a copy first (PostgreSQL).' };
const WHICH_DATABASE =
  'Which database it reaches is set outside the command, so a test database is flagged as well. `balanced` passes `RAILS_ENV=test` and `MIX_ENV=test`.';

const reset: Rule = {
  id: 'migrations/reset',
  tier: 'elevated',
  isThrowaway: isTestEnvironment,
  summary: 'Drops or empties every table of the configured database.',
  why: 'The schema can be built again; the data cannot. The connection often comes from a .env file that points somewhere real.',
  instead: [
    {
      run: 'npx prisma migrate deploy',
      note: 'Applies pending migrations and keeps the data; each tool has its like.',
    },
    DUMP,
  ],
  limits: `${WHICH_DATABASE} A package script such as "npm run db:reset" is opened only by review.`,
  references: [
    'https://www.prisma.io/docs/cli/migrate/reset',
    'https://guides.rubyonrails.org/active_record_migrations.html',
    'https://docs.djangoproject.com/en/stable/ref/django-admin/#flush',
    'https://laravel.com/docs/migrations',
  ],
  examples: {
    matches: [
      'npx prisma migrate reset --force',
      'prisma db push --force-reset',
      'bundle exec rake db:drop db:create',
      'python manage.py flush --noinput',
      'php artisan migrate:fresh --seed',
      'supabase db reset',
      'dotnet ef database drop -f',
      'flyway -url=jdbc:h2:file:./shop clean',
      'mix ecto.reset',
      `python -c "call_command('flush', interactive=False)"`,
    ],
    ignores: [
      'npx prisma migrate dev --name reset',
      'rails db:migrate',
      'php artisan migrate:status',
      'supabase migration new reset',
      'dotnet ef database drop --dry-run',
      './gradlew clean flywayMigrate',
    ],
  },
  match: [
    verbs(prisma, 'migrate reset'),
    verbsWith(prisma, 'db push', '--force-reset'),
    // Prisma empties whichever database it is given as the shadow.
    on(
      subcommand(prisma, 'migrate diff', { options: { shadow: value('--shadow-database-url') } }),
      undefined,
      (bound) => bound.options.shadow?.values.some((url) => !/shadow/i.test(display(url))),
    ),
    tasks(
      rails,
      ...['db:drop*', 'db:reset*', 'db:purge*', 'db:schema:load*', 'db:structure:load', 'db:migrate:reset*'],
      ...['db:truncate_all', 'db:seed:replant', 'db:setup*', 'db:fixtures:load'],
    ),
    verbs(django, 'flush', 'reset_db', 'reset_schema'),
    ...laravels.map((artisan) => verbs(artisan, 'migrate:fresh', 'migrate:refresh', 'migrate:reset', 'db:wipe')),
    verbs(symfony, 'doctrine:database:drop', 'd:d:d'),
    verbsWith(symfony, ['doctrine:schema:drop', 'd:s:d'], '-f --force'),
    on(subcommand(symfony, ['doctrine:fixtures:load', 'd:f:l']), { dryRun: false }, ({ undeclared }) =>
      undeclared.every((option) => display(option) !== '--append'),
    ),
    tasks(subcommand(tool('symfony'), 'console'), 'doctrine:*:drop', 'doctrine:fixtures:load', 'd:d:d', 'd:f:l'),
    verbs(tool('payload'), ...PAYLOAD_RESETS),
    verbs(supabase, 'db reset'),
    verbsWith(supabase, 'stop', '--no-backup'),
    verbs(sequelize, 'db:drop', 'db:migrate:undo:all', 'db:seed:undo:all'),
    verbs(typeorm, 'schema:drop'),
    tasks(ownScript, 'schema:drop', ...PAYLOAD_RESETS),
    verbs(mikroOrm, 'migration:fresh'),
    verbsWith(mikroOrm, ['schema:drop', 'schema:fresh'], '-r --run'),
    verbs(ace, 'migration:fresh', 'migration:refresh', 'migration:reset', 'db:wipe', 'db:truncate'),
    tasks(flyway, 'clean'),
    tasks(liquibase, 'drop-all', 'dropAll'),
    tasks(maven, 'flyway:clean', '*:flyway-maven-plugin*:clean', 'liquibase:dropAll'),
    tasks(gradle, 'flywayClean', '*:flywayClean'),
    tasks(mix, 'ecto.drop*', 'ecto.reset*', 'ash.reset*'),
    ...entityFramework.map((ef) => verbs(ef, 'database drop')),
    always(tool('drop-database', { style: 'powershell', dryRun: '-WhatIf' })),
    ...sqlx.map((parent) => verbs(parent, 'database drop', 'database reset', 'db drop', 'db reset')),
    verbs(diesel, 'database reset', 'database drop'),
    verbs(seaOrm, 'migrate fresh', 'migrate refresh', 'migrate reset'),
    verbs(dbmate, 'drop'),
    verbs(tool('airflow'), 'db reset'),
    tasks(goose, 'reset'),
    verbs(migrate, 'drop'),
    verbs(atlas, 'schema clean'),
    ...PYTHON_CONSOLES.map((console) =>
      passesString(console, /\bcall_command\(/g, /^(?:flush|reset_db|reset_schema)$/),
    ),
    ...RUBY_CONSOLES.map((console) =>
      passesString(console, /Rake::Task\[/g, /^db:(?:drop|reset|purge|schema:load|truncate_all)/),
    ),
    ...PHP_CONSOLES.map((console) =>
      passesString(console, /Artisan::call\(/g, /^(?:migrate:(?:fresh|refresh|reset)|db:wipe)/),
    ),
  ],
};

const rollback: Rule = {
  id: 'migrations/rollback',
  tier: 'elevated',
  isThrowaway: isTestEnvironment,
  summary: 'Undoes migrations, which drops the tables and columns that they added.',
  why: 'Migrating forward again restores the shape, but not the data that was in it.',
  instead: [{ run: 'alembic downgrade --sql head:-1', note: 'Prints the SQL; most tools have such a mode.' }, DUMP],
  limits: `${WHICH_DATABASE} Migrating to a named earlier version looks the same as migrating forward, and passes.`,
  references: [
    'https://alembic.sqlalchemy.org/en/latest/tutorial.html#downgrading',
    'https://knexjs.org/guide/migrations.html',
    'https://learn.microsoft.com/ef/core/cli/dotnet',
  ],
  examples: {
    matches: [
      'alembic downgrade base',
      'rails db:rollback STEP=3',
      'python manage.py migrate shop zero',
      'npx knex migrate:rollback --all',
      'dotnet ef database update 0',
      'goose -dir db postgres "$DSN" down',
    ],
    ignores: [
      'alembic upgrade head',
      'php artisan migrate:rollback --pretend',
      'python manage.py migrate shop zero --plan',
      'dotnet ef database update',
    ],
  },
  match: [
    verbs(alembic, 'downgrade'),
    ...PYTHON_CONSOLES.map((console) => runsSnippet(console, /\bcommand\.downgrade\(/)),
    verbs(tool('flask', { values: '-A --app -e --env-file', dryRun: '--sql' }), 'db downgrade'),
    tasks(rails, 'db:rollback*', 'db:migrate:down*', 'db:migrate:redo*', 'VERSION=0'),
    on(subcommand(django, 'migrate'), { operands: 'zero', dryRun: false }),
    ...laravels.map((artisan) => verbs(artisan, 'migrate:rollback')),
    on(subcommand(symfony, ['doctrine:migrations:migrate', 'd:m:m']), { operands: ['prev', 'first'], dryRun: false }),
    verbs(supabase, 'migration down'),
    verbs(tool('payload'), 'migrate:down'),
    verbs(sequelize, 'db:migrate:undo', 'db:seed:undo'),
    verbs(typeorm, 'migration:revert'),
    tasks(ownScript, 'migration:revert', 'migrate:down'),
    verbs(mikroOrm, 'migration:down'),
    verbs(knex, 'migrate:rollback', 'migrate:down'),
    verbs(ace, 'migration:rollback'),
    tasks(flyway, 'undo'),
    tasks(
      liquibase,
      'rollback',
      'rollback-count',
      'rollbackCount',
      'rollback-to-date',
      'rollbackToDate',
      'rollback-one-changeset',
      'rollback-one-update',
    ),
    tasks(maven, 'flyway:undo', 'liquibase:rollback'),
    tasks(gradle, 'flywayUndo', '*:flywayUndo'),
    tasks(mix, 'ecto.rollback*'),
    ...entityFramework.map((ef) => verbs(ef, 'database update 0')),
    on(program('update-database', { style: 'powershell', options: { to: value('-Migration') } }), [
      { to: '0' },
      { operands: '0' },
    ]),
    ...sqlx.map((parent) => verbs(parent, 'migrate revert')),
    verbs(diesel, 'migration revert', 'migration redo'),
    verbs(seaOrm, 'migrate down'),
    verbs(dbmate, 'rollback', 'down'),
    tasks(goose, 'down', 'down-to', 'redo'),
    verbs(migrate, 'down'),
    verbs(atlas, 'migrate down'),
  ],
};

const acceptDataLoss: Rule = {
  id: 'migrations/accept-data-loss',
  tier: 'elevated',
  summary: 'Forces the database to match the schema, dropping whatever does not fit.',
  why: 'The tool would stop and warn of lost tables and columns; this form goes on. A renamed field counts as dropped.',
  instead: [{ run: 'npx prisma migrate dev --create-only', note: 'Writes the migration to be read before it runs.' }],
  references: ['https://prisma.io/docs/cli/db/push', 'https://orm.drizzle.team/docs/drizzle-kit-push'],
  examples: {
    matches: ['npx prisma db push --accept-data-loss', 'npx drizzle-kit push --force', 'npx typeorm schema:sync'],
    ignores: ['npx prisma db push', 'npx drizzle-kit push', 'npx drizzle-kit generate'],
  },
  match: [
    verbsWith(prisma, 'db push', '--accept-data-loss'),
    verbsWith(tool('drizzle-kit', { values: '--config' }), ['push', 'push:*'], '--force'),
    verbs(typeorm, 'schema:sync'),
    tasks(ownScript, 'schema:sync'),
    verbsWith(symfony, ['doctrine:schema:update', 'd:s:u'], '-f --force'),
    verbsWith(atlas, 'schema apply', '--auto-approve'),
  ],
};

const dropMigration: Rule = {
  id: 'migrations/drop-migration',
  tier: 'elevated',
  summary: 'Deletes a migration, or other files that a generator made.',
  why: 'Hand-written SQL in them is lost unless it was committed, and databases that ran it no longer match the history.',
  instead: [{ run: 'npx drizzle-kit generate', note: 'Adds a new migration that undoes the change.' }],
  references: ['https://learn.microsoft.com/ef/core/cli/dotnet'],
  examples: {
    matches: ['npx drizzle-kit drop', 'dotnet ef migrations remove --force'],
    ignores: ['npx drizzle-kit check', 'dotnet ef migrations list'],
  },
  match: [
    verbs(tool('drizzle-kit'), 'drop'),
    verbsWithout(rails, ['destroy', 'd'], '-p --pretend'),
    ...laravels.map((artisan) => verbsWith(artisan, 'schema:dump', '--prune')),
    // The squashed file leaves out every INSERT and UPDATE.
    verbs(supabase, 'migration squash'),
    ...entityFramework.map((ef) => verbsWith(ef, 'migrations remove', '-f --force')),
  ],
};

const consoleDeleteAll: Rule = {
  id: 'migrations/console-delete-all',
  tier: 'elevated',
  summary: 'Deletes or overwrites every record of a model from a console or inline code.',
  why: 'It is a DELETE or UPDATE without WHERE, and dependent records usually go too.',
  instead: [{ run: "rails runner 'puts User.count'", note: 'Shows how many records are at stake.' }, DUMP],
  limits: 'Looks for the usual spellings of the call; it does not follow variables or open script files.',
  references: ['https://docs.djangoproject.com/en/stable/topics/db/queries/#deleting-objects'],
  examples: {
    matches: [
      "rails runner 'User.destroy_all'",
      "python manage.py shell -c 'Order.objects.all().delete()'",
      "php artisan tinker --execute='User::truncate();'",
      "node -e 'prisma.user.deleteMany()'",
    ],
    ignores: ["rails runner 'User.where(spam: true).destroy_all'", "python manage.py shell -c 'Order.objects.count()'"],
  },
  match: [
    ...RUBY_CONSOLES.map((console) =>
      runsSnippet(
        console,
        /\b[A-Z]\w*(?:\.all|\.unscoped)?\.(?:(?:delete|destroy|update)_all\b|(?:find_)?each\(&:(?:destroy|delete))|\.(?:drop_table|truncate_tables)\b|connection\.truncate\b/,
      ),
    ),
    ...PYTHON_CONSOLES.map((console) =>
      runsSnippet(
        console,
        /\.objects\.(?:all|filter)\(\)\.(?:delete|update)\(|\.objects\.update\(|\.drop_all\(|\.query(?:\(\w+\))?\.delete\(|\.delete_many\(\{\}\)|\bdrop_(?:database|collection)\(|\.drop\(\)|\.drop_tables\(|\.flush(?:all|db)\(/,
      ),
    ),
    ...PHP_CONSOLES.map((console) =>
      runsSnippet(
        console,
        /(?:::|->)truncate\(\)|::(?:query\(\)|table\(""\)|all\(\)->each)->(?:delete|forceDelete)\(\)|Schema::drop/,
      ),
    ),
    ...JAVASCRIPT_CONSOLES.map((console) =>
      runsSnippet(
        console,
        /\.deleteMany\((?:\{\})?\)|\.drop(?:Database|Collection|Table(?:IfExists)?|AllTables|Schema)\(|\.drop\(\)|\.sync\(\{force:true|\.synchronize\(true|\bknex\(""\)\.(?:truncate|del|delete)\(\)|\.flush(?:[aA]ll|[dD]b)\(/,
      ),
    ),
  ],
};

export const migrationsPack: Pack = {
  id: 'migrations',
  title: 'Migration tools',
  summary: 'Resets, rollbacks and forced schema changes by Prisma, Rails, Django, Laravel and their kin.',
  rules: [reset, rollback, acceptDataLoss, dropMigration, consoleDeleteAll],
};
