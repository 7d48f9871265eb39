import { NotCompanyData } from '@parapet/platform/ownership';
import { Entity, PrimaryColumn } from 'typeorm';

/** Says that a project has changed since it was tallied. Each transaction writes its own, so none waits for another. */
@Entity('project_marks')
@NotCompanyData('It holds only the id of a project, until the next sweep.')
export class ProjectMark {
  @PrimaryColumn({ type: 'uuid' }) projectId!: string;
  @PrimaryColumn({ type: 'text' }) transactionId!: string;
}
