// The screens of a class at tables. `web/mode_screens.d.ts` says what each part is for.

import { ownTable } from "./own_table.js";
import { tablesScene } from "./projector_scene.js";
import { tableCards } from "./table_cards.js";
import { endTables, moveControls, tableOf, tablesForm } from "./teacher_controls.js";

/** @type {ModeScreens<TableSeatView, TablesDashboardView, TablesProjectorView>} */
export const screens = {
  student: {
    make: ownTable,
    when: ({ table }) => Boolean(table),
    phase: ({ table }) => `${table?.match.dealt} ${table?.vetoed}`,
  },
  teacher: {
    make: tableCards,
    endButton: { label: "End the tables", press: endTables },
    studentDetail: tableOf,
    studentControls: moveControls,
  },
  projector: { make: tablesScene },
  starter: {
    label: "Tables",
    about:
      "Sackson's full match. Students design on their own devices, and take turns as Designer.",
    order: 1,
    make: tablesForm,
  },
};
